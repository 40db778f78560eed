import { describe, expect, it } from 'vitest';
import { spellsFrom } from './support.js';

const read = (cells) => spellsFrom([{ name: 'Test', level: '1', ...cells }]);
const scale = (fields) => ({ base: 0, plus: 0, every: 1, after: 0, ...fields });
const damage = (each, count, bonus?) => ({ each, count: scale(count), ...(bonus && { bonus: scale(bonus) }) });

describe('the cells of a spell sheet', () => {
  it.each([
    ['3', 3, undefined],
    ['3rd', 3, undefined],
    ['Cantrip', 0, undefined],
    ['15.0', 15, undefined],
    ['Sor/Wiz 3, Brd 2', 3, { sorcerer: 3, wizard: 3, bard: 2 }],
    ['Brd 1, Clr 4, Drd 3, Fire 2', 3, { bard: 1, cleric: 4, druid: 3 }],
    ['Pal 2; Rgr 1', 1, { paladin: 2, ranger: 1 }],
    ['cleric/oracle 2, magic-user 4', 4, { cleric: 2, oracle: 2, wizard: 4 }],
    ['Constructor 2', 2, { constructor: 2 }],
  ])('reads the level %s', async (text, level, classLevels) => {
    const [spell] = (await read({ level: text })).spells;
    expect([spell?.level, spell?.classLevels]).toEqual([level, classLevels]);
  });

  it.each([
    ['school', 'Enchantment (Compulsion) [Fear, Mind-Affecting]', 'enchantment'],
    ['school', 'Invocation/Evocation', 'evocation'],
    ['school', 'Conjuration/Summoning', 'conjuration'],
    ['school', 'Alteration', 'transmutation'],
    ['school', 'Lesser Divination', 'divination'],
    ['school', 'Greater Divination', 'divination'],
    ['school', 'Necro.', 'necromancy'],
    ['components', 'V, S, M/DF', ['V', 'S', 'M']],
    ['components', 'V, DF, XP', ['V', 'F']],
    ['components', 'MSV', ['V', 'S', 'M']],
    ['components', 'Somatic, M (fur, and a (small) rod)', ['S', 'M']],
    ['components', 'None', []],
    ['castingTime', '1 standard action', { value: 1, unit: 'actions' }],
    ['castingTime', 'Full-round action', { value: 1, unit: 'rounds' }],
    ['castingTime', '3 segments', { value: 3, unit: 'segments' }],
    ['castingTime', '3', { value: 3, unit: 'segments' }],
    ['castingTime', '2 turns', { value: 20, unit: 'minutes' }],
    ['castingTime', '½ hour', { value: 30, unit: 'minutes' }],
    ['castingTime', 'One day', { value: 24, unit: 'hours' }],
    ['range', 'Close (25 ft. + 5 ft./2 levels)', scale({ base: 25, plus: 5, every: 2, unit: 'feet' })],
    ['range', 'Close (30 ft.)', scale({ base: 30, unit: 'feet' })],
    ['range', 'Medium', scale({ base: 100, plus: 10, unit: 'feet' })],
    ['range', '60 yds. + 10 yds./level', scale({ base: 60, plus: 10, unit: 'yards' })],
    ['range', "10 yds + 5'/level", scale({ base: 30, plus: 5, unit: 'feet' })],
    ['range', '10 yds./level, max. 60 yds.', scale({ plus: 10, max: 60, unit: 'yards' })],
    ['range', '1,000 feet', scale({ base: 1000, unit: 'feet' })],
    ['range', '1/2 mile', scale({ base: 880, unit: 'yards' })],
    ['duration', '1 round/level (D)', scale({ plus: 1, unit: 'rounds' })],
    ['duration', '1 round + 1 round per three levels', scale({ base: 1, plus: 1, every: 3, unit: 'rounds' })],
    ['duration', '2 rds. + 1/2 levels', scale({ base: 2, plus: 1, every: 2, unit: 'rounds' })],
    ['duration', '1 turn + 1 rd./level', scale({ base: 10, plus: 1, unit: 'rounds' })],
    ['duration', '1 hr. + 1 turn/level', scale({ base: 6, plus: 1, unit: 'turns' })],
    ['duration', '4 hrs. + 1/2 hr./level', scale({ base: 240, plus: 30, unit: 'minutes' })],
    ['duration', '1 week/level above 5th', scale({ plus: 7, after: 5, unit: 'days' })],
    ['duration', '1 hour/level or until discharged; see text', scale({ plus: 1, unit: 'hours' })],
    ['damage', '1d6/level (max 10d6)', damage('1d6', { plus: 1, max: 10 })],
    ['damage', '1d8 fire damage per two caster levels (maximum 5d8)', damage('1d8', { plus: 1, every: 2, max: 5 })],
    ['damage', '2d6/level (max 40d6)', damage('2d6', { plus: 1, max: 20 })],
    ['damage', '1d6/level(max:5)', damage('1d6', { plus: 1, max: 5 })],
    ['damage', '2d8 + 1/level (max +10)', damage('1d8', { base: 2 }, { plus: 1, max: 10 })],
    ['damage', '(1d4+1)/2 levels', damage('1d4+1', { plus: 1, every: 2 })],
    ['damage', '10/level (max 150)', damage('10', { plus: 1, max: 15 })],
    ['damage', '8d6', damage('1d6', { base: 8 })],
    ['damage', '1d4+1', damage('1d4', { base: 1 }, { base: 1 })],
    ['damage', '1d4 − 1', damage('1d4-1', { base: 1 })],
    ['duration', '2d4+1 rds.', scale({ unit: 'rounds', dice: '2d4+1' })],
    ['duration', '1 turn/level + 1d6 turns', scale({ plus: 1, unit: 'turns', dice: '1d6' })],
    ['duration', '1d4 rounds + 1 round/level', scale({ plus: 1, unit: 'rounds', dice: '1d4' })],
    ['area', '20-ft.  Radius', '20-ft. Radius'],
    ['save', 'Reflex half', true],
    ['save', 'Neg.', true],
    ['save', '½', true],
    ['save', 'None; see text', false],
    ['needsObject', 'Yes', true],
  ])('reads the %s "%s"', async (field, text, value) => {
    const { spells, unread } = await read({ [field]: text });
    expect(spells[0]?.[field]).toEqual(value);
    expect(unread).toEqual([]);
  });

  it('marks a healing column as healing', async () => {
    expect((await read({ healing: '1d8' })).spells[0]?.damage).toEqual({
      ...damage('1d8', { base: 1 }),
      healing: true,
    });
  });

  it.each([
    ...['Touch', 'Personal or touch', 'Self (15-foot cone)', '0', '0 ft.', '—', ''].map((text) => ['range', text]),
    ...['Instantaneous', 'Permanent (D)', 'Permanent until discharged', 'N/A'].map((text) => ['duration', text]),
    ['damage', 'None'],
  ])('has no %s for "%s"', async (field, text) => {
    expect(await read({ [field]: text })).toEqual(await read({}));
  });

  it.each(
    Object.entries({
      school: ['Abjuration, Evocation', 'Chronomancy'],
      components: ['V (Brd only), S', 'Special'],
      castingTime: ['1 swift action', '1 minute/page', '1 round/level', '1 to 4 days', '43894', '1/2'],
      range: ['See text', 'Unlimited', '60', '6"', '1.000 ft', '10-ft. radius', 'Touch or 30 ft.', '100001 ft'],
      duration: [
        'Special',
        '1d4 rounds/level',
        '1 turn + 1d4 rounds',
        'Concentration, up to 1 min./level',
        '1 minute + 1 round/level',
        '1/2 round/level',
        '11/2 hrs./level',
        '1 round/0 levels',
        '1 round/level (max 10)',
        '3 segments',
      ],
      damage: ['2-8', '1d6/round', '1d6 + 1d4', '1d6/level (max 60)', '1d6/level (max 10d8)', '1001d6', '1d0'],
      save: ['Special', '2-Jan'],
    }).flatMap(([field, texts]) => texts.map((text) => [field, text])),
  )('leaves out and reports the %s "%s"', async (field, text) => {
    expect(await read({ [field]: text })).toEqual({
      ...(await read({})),
      unread: [{ row: 1, spell: 'Test', field, text }],
    });
  });
});
