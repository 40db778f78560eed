import { describe, expect, it } from 'vitest';
import { loadDice } from '../support/dice.js';
import { useBot } from './discord-table.js';

const { table } = useBot();

const ZAP = { name: 'Zap', level: 1, damage: { each: '10', count: { base: 1 } }, savingThrow: { effect: 'half' } };
const VICTIM = { classes: [{ class: 'wizard', level: 9 }], abilities: { intelligence: 17 }, will: 6, hp: { max: 50 } };

/** Ann's Mira has a spell of ten points; Bob plays Vex, and the GM has a hidden Shade. */
async function fight() {
  const seats = await table('arduin', { sheet: VICTIM });
  const { campaign } = seats;
  await campaign.gm.put(`${campaign.url}/rulesets/arduin/spells/Zap`, ZAP).expect(200);
  const vex = await campaign.caster('arduin', { name: 'Vex', ownerId: 'bob', sheet: VICTIM });
  const shade = await campaign.caster('arduin', { name: 'Shade', hidden: true, sheet: VICTIM });
  const sheetOf = async ({ url }) => (await campaign.gm.get(url)).body.sheet;

  function working(member, options, command = 'cast') {
    loadDice({ check: 19 });
    return member.say(command, { spell: 'Zap', caster: 'Mira', ...options });
  }
  return { ...seats, vex, shade, sheetOf, working, hp: async (who) => (await sheetOf(who)).hp.current };
}

describe('targets', () => {
  it('suggests the casters that the member may see, and any name', async () => {
    const { campaign, gm, ann } = await fight();
    const offered = async (member, targets) => (await member.type('targets', { targets })).map(({ value }) => value);
    expect((await offered(ann, '')).sort()).toEqual(['Mira', 'Vex']);
    expect(await offered(ann, 'Vex, sha')).toEqual(['Vex, sha']);
    expect(await offered(gm, 'Vex, sha')).toEqual(['Vex, Shade', 'Vex, sha']);

    const twin = await campaign.caster('evisath', { name: 'Vex' });
    expect(await offered(ann, 've')).toContain(twin.id);
    expect((await ann.say('cast', { spell: 'Zap', targets: 'Vex' })).text).toContain('More than one caster');
  });

  it('lands damage with saves, says nothing of a hidden target, and undoes it all', async () => {
    const { gm, vex, shade, hp, working } = await fight();
    const cast = await working(gm, { targets: 'vex, Shade, @everyone', saved: 'Vex' });
    expect([await hp(vex), await hp(shade)]).toEqual([45, 40]);
    expect(cast.lines[0]).toContain('\\@everyone');
    expect(cast.text).toMatch(/\n- Vex.* 5 /);

    const undone = await gm.say('undo');
    expect([await hp(vex), await hp(shade)]).toEqual([50, 50]);
    expect([cast.isPublic, undone.isPublic]).toEqual([true, true]);
    expect(cast.text + undone.text).not.toContain('Shade');
  });

  it("shares out a spell, and takes a player's guess at a hidden caster as only a name", async () => {
    const { ann, caster, shade, hp, working } = await fight();
    await working(ann, { targets: 'Mira = 3, Shade' });
    expect([await hp(caster), await hp(shade)]).toEqual([47, 50]);
  });

  it("leaves a player's harm to another's caster to a GM, once", async () => {
    const { gm, ann, vex, hp, working } = await fight();
    const [button] = (await working(ann, { targets: 'Vex' })).buttons;
    expect(button.label).toBe('GM: Vex takes 10 damage from Zap');
    expect((await ann.press(button)).text).toContain('Only a GM');
    await Promise.all([gm.press(button), gm.press(button)]);
    expect((await gm.press(button)).text).toContain('already');
    expect(await hp(vex)).toBe(40);

    await gm.say('undo');
    await gm.press(button);
    expect(await hp(vex)).toBe(40);
    await gm.say('undo');
    await gm.say('undo');
    expect((await gm.press(button)).text).toContain('undone');
    expect(await hp(vex)).toBe(50);
  });

  it("puts no button for a hidden target's save on a public message", async () => {
    const { campaign, gm, working } = await fight();
    const special = { ...ZAP, savingThrow: { effect: 'special' } };
    await campaign.gm.put(`${campaign.url}/rulesets/arduin/spells/Zap`, special).expect(200);
    const { buttons } = await working(gm, { saved: 'Shade, Vex' });
    expect(buttons.map(({ label }) => label)).toEqual([expect.stringContaining('GM: Vex takes 10')]);
  });

  it('counters a caster whom the member may see', async () => {
    const { ann, vex, sheetOf, working } = await fight();
    expect(await ann.type('against', { against: 'e' }, 'counter')).toEqual([{ name: 'Vex (arduin)', value: vex.id }]);
    expect((await ann.say('counter', { spell: 'Zap', against: 'Shade' })).text).toContain('No caster');
    await working(ann, { against: vex.id, readied: true, bid: 1 }, 'counter');
    expect((await sheetOf(vex)).counters).toMatchObject([{ spell: 'Zap', from: 'Mira' }]);
    expect((await (await table('evisath')).ann.say('counter', { spell: 'Web' })).text).toContain('has no /counter');
  });
});

it('shows in /pools what lasts, and keeps the end of it out of a public rest', async () => {
  const lasting = {
    conditions: [{ id: 'hexed', secondsLeft: 12 }],
    modifiers: [{ label: 'Ring', value: 1 }],
    active: [{ name: 'Mage Armor', targets: ['*Vex*'], secondsLeft: 7 * 3600 }],
  };
  const { gm, ann } = await table('arduin', { sheet: { ...VICTIM, ...lasting } });
  expect((await ann.say('pools')).text.split('\n').slice(-7)).toEqual([
    '- Hit points: 50 of 50',
    'Conditions',
    '- hexed (2 rounds left)',
    'Running spells',
    '- Mage Armor on *Vex* (7 hours left)',
    'Modifiers',
    '- Ring +1',
  ]);
  const rest = await gm.say('rest');
  expect(rest.isPublic).toBe(true);
  expect(rest.text).not.toMatch(/hexed|Mage Armor/i);
});

it.each(['arduin', 'spellcraft', 'enervation'])('prepares a list in %s, and the same one again', async (ruleset) => {
  const { gm, ann, latest } = await table(ruleset);
  expect((await ann.say('prepare')).text).toContain('no earlier list');
  const [{ value }] = await ann.type('spells', { spells: 'magic mi' }, 'prepare');
  for (const options of [{ spells: `${value} x2`, secret: true }, {}]) {
    await gm.say('rest');
    expect(await ann.say('prepare', options)).toMatchObject({ isPublic: false });
    expect(await latest()).toMatchObject({ action: 'prepare', input: { spells: ['Magic Missile', 'Magic Missile'] } });
  }
});

it('recaps the session in public by its public rolls alone, even for a GM', async () => {
  const { gm, ann, working } = await fight();
  await working(ann, {});
  await gm.say('session', { title: 'The tower' });
  expect((await ann.say('recap')).text).toContain('Nobody');
  await working(ann, {});
  await working(ann, { secret: true });
  await gm.say('cast', { spell: 'Zap', caster: 'Shade' });

  for (const member of [gm, ann]) {
    const { isPublic, text } = await member.say('recap');
    expect([isPublic, text.includes('Mira: 1 of 1 cast'), text.includes('Shade')]).toEqual([true, true, false]);
  }
  const secret = await gm.say('recap', { secret: true });
  expect(secret.isPublic).toBe(false);
  expect(secret.text).toMatch(/Mira: 2 of 2 casts.*\n- Shade/);
});
