import { describe, expect, it } from 'vitest';
import { outline, readTable, refusalOf, sample, tableFrom } from './support.js';

const pair = (formula, a, b) => ({ formula, results: [a, b].map((row, index) => ({ text: 'ab'[index], ...row })) });
const at = (from, to, weight = 1) => ({ range: [from, to], weight });
const textOf = async (result) =>
  (await tableFrom({ formula: '1d1', results: [{ ...at(1, 1), ...result }] })).rows[0]?.text;

describe('a table from Foundry', () => {
  it.each(['foundry-v9.json', 'foundry-v13.json'])('reads %s', async (file) => {
    expect(outline(await tableFrom(JSON.parse(sample(file))))).toBe('1d6: 1-3 Imp | 4-6 Lose [[1d4]] hit points.');
  });

  it.each([
    ['ranges, not weights, under a formula', pair('d4', at(1, 1, 9), at(2, 4)), '1d4: 1-1 a | 2-4 b'],
    ['a labelled formula', pair('2d2[chaos] + 1', at(3, 3), at(4, 5)), '2d2+1: 3-3 a | 4-5 b'],
    ['weights when there is no formula', pair('', at(1, 1, 3), at(2, 2)), '1d4: 1-3 a | 4-4 b'],
    ['weights in the order of the ranges', pair('', at(4, 4), at(1, 3, 3)), '1d4: 1-3 b | 4-4 a'],
    ['even odds for untouched rows', pair(null, at(1, 1), at(1, 1)), '1d2: 1-1 a | 2-2 b'],
    ['weights, whatever the ranges, when there is no formula', pair('', at(1, 5), at(6, 20)), '1d2: 1-1 a | 2-2 b'],
    ['ranges when there is nothing else', pair('', { range: [1, 5] }, { range: [6, 20] }), '1d20: 1-5 a | 6-20 b'],
    ['a range from either end', pair('1d4', at(3, 1), at(4, 4)), '1d4: 1-3 a | 4-4 b'],
    ['tens and ones as a d66', pair('(1d6 * 10) + 1d6', at(11, 36), at(41, 66)), 'd66: 11-36 a | 41-66 b'],
    ['d66 as the 66-sided die that it is there', pair('d66', at(11, 36), at(41, 66)), '1d66: 11-36 a | 41-66 b'],
    ['weights when there are no ranges', pair('1d3', { weight: 2 }, {}), '1d3: 1-2 a | 3-3 b'],
    ['no row for a weight of 0', pair('', { weight: 0 }, { weight: 2 }), '1d2: 1-2 b'],
    ['numbers written as text', pair('1d4', at('1', '1', '1'), at('2', '4')), '1d4: 1-1 a | 2-4 b'],
  ])('uses %s', async (_, exported, table) => {
    expect(outline(await tableFrom(exported))).toBe(table);
  });

  it.each([
    [{ name: 'Frost', description: '<p>It snows.</p>' }, 'Frost: It snows.'],
    [{ name: 'Frost', description: '<p>Frost forms.</p>' }, 'Frost forms.'],
    [{ name: 'Imp', description: 'Impish laughter.' }, 'Imp: Impish laughter.'],
    [{ text: '<h2>Oops</h2><p>a &amp; <a href="x">b</a><img src="y"></p><ul><li>c</li></ul>' }, 'Oops\na & b\n- c'],
    [{ text: 'If hp < 5 & wet,\nfall.' }, 'If hp < 5 & wet,\nfall.'],
    [{ text: '@UUID[Actor.x]{An imp} and @Compendium[world.pests.Rat]' }, 'An imp and Rat'],
    [
      { text: '[[1d4]], [[/gmr 2d6[fire] # heat]], [[/r 1d8]]{some rats}' },
      '[[1d4]], [[2d6]] fire, some rats ([[1d8]])',
    ],
    [{ text: '[[/damage 1d4 type=cold]], [[/damage 1d6 + 2 fire average=true]]' }, '[[1d4]] cold, [[1d6 + 2]] fire'],
    [
      { text: '[[/save dex 12]], [[/save ability=str/con dc=9]], [[check 15 wis]]' },
      'DC 12 Dexterity, DC 9 Strength or Constitution, DC 15 Wisdom',
    ],
    [{ text: '[[/save con 20 format=long]]' }, 'DC 20 Constitution saving throw'],
    [{ text: '[[/r 1d6*10]] feet, [[/r 2d4]]{2d4 rats}, [[/item Bite]]' }, '1d6*10 feet, [[2d4]] rats, Bite'],
    [{ text: 'a\u0007\tb&#1;' }, 'a b'],
    [{ text: '<p>&amp;Reference[prone]</p>' }, 'prone'],
    [{ text: `${'<b>'.repeat(900)}a` }, '[nested too deeply to read]'],
  ])('makes plain text of result %#', async (result, text) => {
    expect(await textOf(result)).toBe(text);
  });

  it.each([
    [pair('1d6', at(7, 8), at(9, 9)), '', 'No row can be rolled on 1d6'],
    [pair('1d6', at(1, 3), { range: [4, null] }), '/results/1/range', 'two whole numbers'],
    [pair('', { weight: 1.5 }, {}), '/results/0/weight', 'whole "weight"'],
    [pair('', { weight: 100_000 }, {}), '', 'at most 100000 sides, not 100001'],
    [pair('1d6+@level', at(1, 3), at(4, 6)), '', '"1d6+@level"'],
    [pair('1d2', { ...at(1, 1), text: 7 }, at(2, 2)), '/results/0/text', 'must have text'],
    [pair('1d2', { ...at(1, 1), text: '<b>'.repeat(1001) }, at(2, 2)), '/results/0/text', '1000 HTML tags'],
    [pair('1d2', { ...at(1, 1), text: '\uD800' }, at(2, 2)), '/results/0', 'well-formed'],
    [{ formula: '1d1', results: [at(1, 1)] }, '', 'No row has a "text"'],
    [{ results: [7] }, '/results/0', 'must be an object'],
    [{ results: ['z2PdENX5f5NC58Sq'] }, '', 'only the ids'],
    [{ results: [] }, '', 'not 0'],
    [[], '', '"results"'],
  ])('refuses export %#, naming the cause', async (exported, pointer, cause) => {
    const { code, errors } = await refusalOf(tableFrom(exported));
    expect(code).toBe('invalid-table');
    expect(errors).toMatchObject([{ pointer, detail: expect.stringContaining(cause) }]);
  });
});

describe('what Foundry allows', () => {
  it.each([
    [pair('1d100', at(1, 1), at(2, 2)), 'No row covers 3 to 100, so 1d100 is rolled again there.'],
    [pair('1d2', at(1, 1), at(1, 2)), 'Several rows cover 1, and all of them are drawn.'],
    [pair('1d1', at(1, 1), at(2, 2)), 'Never rolled on 1d1, unless ?dice= names larger dice: row 2.'],
  ])('makes table %# irregular, and says how', async (exported, note) => {
    expect(await readTable(exported)).toMatchObject({ table: { irregular: true, rows: { length: 2 } }, notes: [note] });
  });

  it.each(['1d100', '2d20kh', ''])('takes the dice that the request names over the formula "%s"', async (formula) => {
    const { table, notes } = await readTable(pair(formula, at(1, 3), at(4, 4)), { dice: '1d4' });
    expect([outline(table), table.irregular, notes]).toEqual(['1d4: 1-3 a | 4-4 b', undefined, []]);
  });

  it('notes that it does not draw without replacement', async () => {
    const { table, notes } = await readTable({
      ...pair('1d2', { ...at(1, 1), drawn: true }, at(2, 2)),
      replacement: false,
    });
    expect(table.rows).toHaveLength(2);
    expect(notes).toEqual([
      expect.stringContaining('without replacement'),
      expect.stringContaining('back in play here: row 1'),
    ]);
  });

  it.each([
    [{ type: 1, collection: 'RollTable', text: 'Wild Magic' }, 'wild-magic'],
    [{ type: 'pack', documentCollection: 'world.tables', text: 'Mishap' }, 'mishap'],
    [{ type: 'document', documentUuid: 'Compendium.a.b.RollTable.x', name: 'Mishap' }, 'mishap'],
    [{ type: 'document', documentUuid: 'RollTable.own', name: 'Again' }, 'surge'],
    [{ type: 'document', documentUuid: 'Actor.x', name: 'Mishap' }, undefined],
    [{ type: 'text', text: 'Mishap' }, undefined],
  ])('rolls the linked table of %j', async (result, roll) => {
    const { table, notes } = await readTable({ _id: 'own', ...pair('1d2', { ...at(1, 1), ...result }, at(2, 2)) });
    expect([table.rows[0]?.roll, notes]).toEqual([roll, []]);
  });

  it('names a linked table that the campaign lacks, with the id to give it', async () => {
    const link = { ...at(1, 1), type: 'document', documentUuid: 'RollTable.x', name: 'Dire Omens', text: '' };
    const { table, notes } = await readTable(pair('1d2', link, at(2, 2)));
    expect(table.rows[0]).toEqual({ from: 1, to: 1, text: 'Dire Omens' });
    expect(notes).toEqual([expect.stringContaining('"Dire Omens" (dire-omens)')]);
  });
});

describe("other systems' enrichers", () => {
  const read = async (text) => {
    const { table, notes } = await readTable(pair('1d2', at(1, 1), { ...at(2, 2), text }));
    return [table.rows[1]?.text, notes];
  };

  it.each([
    ['@Check[reflex|dc:20|basic] save', 'DC 20 basic Reflex save'],
    ['@Check[type:fortitude|dc:18|basic:false|traits:action:trip]', 'DC 18 Fortitude'],
    ['@Check[arcana,sailing-lore], @Check[athletics|dc:15]{Climb}', 'Arcana or Sailing Lore, DC 15 Climb'],
    ['@Damage[2d6[fire]] damage', '[[2d6]] fire damage'],
    ['@Damage[(2d6+4)[persistent,acid],2[cold]|options:area-damage]', '[[2d6+4]] persistent acid plus 2 cold'],
    ['@Damage[1d6[fire]]{1d6 burning}, [[/r {2d6}[fire]]]', '[[1d6]] burning, [[2d6]] fire'],
    ['@Template[type:burst|distance:10], @Template[cone|distance:15]', '10-foot burst, 15-foot cone'],
    ['@UUID[Compendium.pf2e.conditionitems.Item.Off-Guard], @Actor[St. Ann]', 'Off-Guard, St. Ann'],
    ['@Condition[Stunned], &Reference[condition=prone apply=false]', 'Stunned, prone'],
  ])('makes %s readable', async (written, text) => {
    expect(await read(written)).toEqual([text, []]);
  });

  it.each([
    ['Cast @UUID[Compendium.dnd5e.spells.Item.ztgcdrWPshKRpFd0].', 'Cast (unnamed link).'],
    ['@Embed[JournalEntry.ztgcdrWPshKRpFd0 inline]', '(unnamed link)'],
    ['@Check[will|dc:resolve(@actor.level)]', 'Will'],
    ['@Damage[(@actor.level)d6[fire]]', '(@actor.level)d6[fire]'],
    ['@Localize[PF2E.NPC.Grab]', 'PF2E.NPC.Grab'],
    ['[[/r 1d6+@level]]', '1d6+@level'],
  ])('notes the row of %s', async (written, text) => {
    expect(await read(written)).toEqual([text, [expect.stringContaining('check the text: row 2.')]]);
  });
});
