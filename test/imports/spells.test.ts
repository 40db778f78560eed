import { describe, expect, it } from 'vitest';
import { MAX_SPELLS_AT_ONCE } from '../../schemas/spell.js';
import { readSpells, refusalOf, sample, spellsFrom } from './support.js';

const DEFAULTS = { components: ['V', 'S'], save: false, affectsCreatures: false, needsObject: false };

describe('spells from CSV', () => {
  it('reads a d20 sheet', async () => {
    const { spells, unread } = await spellsFrom(sample('spells-d20.csv'));
    expect(spells.map(({ name }) => name)).toEqual(['Cinder Burst', "Moth's Veil", 'Café Noir']);
    expect(spells[0]).toEqual({
      ...DEFAULTS,
      name: 'Cinder Burst',
      level: 3,
      classLevels: { sorcerer: 3, wizard: 3, bard: 4 },
      school: 'evocation',
      components: ['V', 'S', 'M'],
      castingTime: { value: 1, unit: 'actions' },
      range: { base: 400, plus: 40, every: 1, after: 0, unit: 'feet' },
      damage: { each: '1d6', count: { base: 0, plus: 1, every: 1, after: 0, max: 10 } },
      save: true,
      savingThrow: { type: 'reflex', effect: 'half' },
    });
    expect(unread).toEqual([{ row: 4, spell: 'Café Noir', field: 'duration', text: 'See text' }]);
  });

  it('reads an AD&D sheet', async () => {
    const { spells, unread } = await spellsFrom(sample('spells-adnd.csv'));
    expect(spells.map(({ school, castingTime }) => `${school} ${castingTime?.value} ${castingTime?.unit}`)).toEqual([
      'evocation 1 segments',
      'transmutation 3 segments',
      'illusion 10 minutes',
    ]);
    expect(unread.map(({ row, field }) => `${row} ${field}`)).toEqual(['4 duration', '4 save']);
  });

  it.each([
    ['other headers, in any case and order', 'PAGE,spell_level,Spell Name\n9,2,Glow'],
    ['semicolons, a BOM and a title', '\uFEFFMy spells, 2024\r\n\r\nName;Level;Notes\r\nGlow;2;a, b, c\r\n;;\r\n'],
    ['tabs', 'Name\tRange\tLevel\nGlow\t\t2'],
    ['spaces around quotes', 'Name, Level, Components\n "Glow" , 2, "V, S"'],
    ['headings and a repeated header', 'Name,Level\n2nd-level spells,\nName,Level\nGlow,2'],
    ['a row of totals', 'Name,Level\nGlow,2\nTotal,2'],
    ['a row that repeats', 'Name,Level\nGlow,2\nGlow,2'],
    ['a class column that names none', 'Name,Level,Class\nGlow,2,Any'],
  ])('gives the same spell with %s', async (_, csv) => {
    expect(await spellsFrom(csv)).toEqual({ spells: [{ name: 'Glow', level: 2, ...DEFAULTS }], unread: [] });
  });

  it.each([
    'Name,Wiz,Bard,Cleric\nGlow,2,1,NULL',
    'Name,Classes\nGlow,"Wiz 2, Brd 1"',
    'Name,Class,Level\nglow,Bard,1\nGlow,magic_user,2',
  ])('reads the classes of %j', async (csv) => {
    expect((await spellsFrom(csv)).spells).toMatchObject([
      { name: 'Glow', level: 2, classLevels: { wizard: 2, bard: 1 } },
    ]);
  });

  it("keeps the wizard's stat line when classes differ, and reports the other", async () => {
    const { spells, unread } = await spellsFrom('Name,Class,Level,Range\nGlow,Cleric,1,9 ft\nGlow,Mage,2,6 ft');
    expect(spells).toMatchObject([{ range: { base: 6 } }]);
    expect(unread).toEqual([{ row: 2, spell: 'Glow', field: 'range', text: '9 ft' }]);
  });

  it.each([
    ['Verbal,Somatic,Material\nGlow,2,No,Yes,Yes', { components: ['S', 'M'] }],
    ['V,S,M,Divine Focus\nGlow,2,x,,A firefly,1', { components: ['V', 'M', 'F'] }],
    ['Components,Material\nGlow,2,"V, M",A firefly', { components: ['V', 'M'] }],
    ['Class\nGlow,2,"{Bard, Magic User, Druid}"', { classLevels: { bard: 2, wizard: 2, druid: 2 } }],
    ['Class\nGlow,2,Bard Wizard', { classLevels: { bard: 2, wizard: 2 } }],
    ['Range (ft)\nGlow,2,"1,200"', { range: { base: 1200, unit: 'feet' } }],
    ['Description\nGlow,2,It glows.', { description: 'It glows.' }],
    ['Classes\nGlow,2,"Clr 2, Sun 1"', { classLevels: { cleric: 2 }, domainLevels: { sun: 1 } }],
  ])('reads the columns %j', async (csv, fields) => {
    expect(await spellsFrom(`Name,Level,${csv}`)).toMatchObject({ spells: [fields], unread: [] });
  });

  it('makes one spell of a row for each school, and reports the school that it cannot hold', async () => {
    expect(await spellsFrom('Name,Level,School\nGlow,1,Illusion\nGlow,1,Evocation')).toMatchObject({
      spells: [{ school: 'illusion' }],
      unread: [{ row: 3, field: 'school', text: 'Evocation' }],
    });
  });

  it("takes a bare number's unit from the header", async () => {
    expect((await spellsFrom('Name,Level,Range (ft)\nGlow,2,60')).spells[0]?.range).toMatchObject({
      base: 60,
      unit: 'feet',
    });
  });

  it.each([
    ['a bare casting time beside actions', 'Name,Level,Casting Time\nA,1,1\nB,1,1 action', 'castingTime', '1'],
    ['classes that it does not know', 'Name,Level,Class\nA,1,Arcane', 'classLevels', 'Arcane'],
    ['a misspelt header', 'Name,Level,Duraton\nA,1,1 round', 'duration', '1 round'],
    ['prose, cut short', `Name,Level,Range\nA,1,${'x'.repeat(500)}`, 'range', `${'x'.repeat(199)}…`],
  ])('reports %s', async (_, csv, field, text) => {
    expect((await spellsFrom(csv)).unread).toEqual([{ row: 2, spell: 'A', field, text }]);
  });

  it('reports every bad row at once, counted as a spreadsheet does', async () => {
    const rows = ['Name,Level,Components', 'Bob’s Glow,1,"V,\nS"', '', ',1', 'B,16', 'C,about 3', 'D,1,V, S'];
    const { code, errors } = await refusalOf(spellsFrom([...rows, "BOB'S GLOW,2", 'E'].join('\n')));
    expect(code).toBe('invalid-spells');
    expect(errors.map(({ row, pointer, detail }) => [row, pointer, detail])).toEqual([
      [4, '/spells/1/name', 'Row 4 has no name.'],
      [5, '/spells/2/level', expect.stringContaining('from 0 to 15; got 16')],
      [6, '/spells/3/level', expect.stringContaining('"about 3"')],
      [7, '/spells/4', expect.stringContaining('has 4 cells, but the header has 3')],
      [8, '/spells/5/name', expect.stringContaining('same name as row 2')],
      [9, '/spells/6/level', expect.stringContaining('has no level')],
    ]);
  });

  it.each([
    ['Name,School\nA,Illusion', '"Level" column'],
    ['Name,Level,level\nA,1,2', 'two columns headed "level"'],
    ['Name,Level', 'not 0'],
    ['Name,Level,Notes\nA,1,"open\nB,2,"shut"', 'Row 2 has a quote'],
    ['Name,Level\nA,Wiz 1\nA,Sor/Wiz 2', 'same name as row 2'],
    ['Name,Level\nA,1-3', '"1-3" as its level'],
    [`Name,Level\n${'x'.repeat(201)},1`, 'at most 200 characters'],
  ])('refuses file %#, naming the cause', async (csv, cause) => {
    expect((await refusalOf(spellsFrom(csv))).detail).toContain(cause);
  });

  it('takes the most spells, and not one more', async () => {
    const csv = `Name,Level\n${Array.from({ length: MAX_SPELLS_AT_ONCE }, (_, index) => `S${index},1\n`).join('')}`;
    expect((await spellsFrom(csv)).spells).toHaveLength(MAX_SPELLS_AT_ONCE);
    expect((await refusalOf(spellsFrom(`${csv}Last,1`))).detail).toContain(`not ${MAX_SPELLS_AT_ONCE + 1}`);
  });
});

describe('spells from JSON', () => {
  it('reads our own shape and rows of text in one list', async () => {
    const { spells, unread } = await spellsFrom(JSON.parse(sample('spells.json')));
    expect(spells).toMatchObject([
      { name: 'Ember Dart', range: { base: 60, every: 1, unit: 'yards' }, ...DEFAULTS },
      { name: 'Leaden Feet', level: 3, castingTime: { value: 3, unit: 'segments' } },
    ]);
    expect(unread).toEqual([{ row: 2, spell: 'Leaden Feet', field: 'duration', text: 'Special' }]);
  });

  it('takes back what it gave', async () => {
    const { spells } = await spellsFrom(sample('spells-d20.csv'));
    expect(await spellsFrom({ items: structuredClone(spells) })).toEqual({ spells, unread: [] });
  });

  it.each([
    [[{ pk: 1, fields: { name: 'Glow', level: 'wizard 2', description: 'It glows.' } }]],
    [[{ name: 'Glow', level: 2, description: 'It glows.' }]],
    [{ count: 1, results: [{ name: 'Glow', level: '2', desc: 'It glows.' }] }],
    [{ Glow: { level: 2, description: 'It glows.' } }],
  ])('finds the spell in %j', async (json) => {
    expect((await spellsFrom(json)).spells).toMatchObject([{ name: 'Glow', level: 2, description: 'It glows.' }]);
  });

  it('reads numbers and lists as cells', async () => {
    const row = { name: 'A', level: 2, school: 'Alteration', components: ['V', 'DF'], text: {} };
    expect((await spellsFrom([row])).spells).toMatchObject([
      { level: 2, school: 'transmutation', components: ['V', 'F'] },
    ]);
  });

  it.each([
    [{ schol: 'evocation' }, '/schol', 'Did you mean "school"?'],
    [{ school: 'evocaton' }, '/school', 'Did you mean "evocation"?'],
    [{ range: { bass: 5, unit: 'feet' } }, '/range/bass', 'Did you mean "base"?'],
    [{ level: '1', range: { unit: 'feet' } }, '/level', 'whole number'],
    [{ damage: { each: '1001d6', count: {} } }, '/damage/each', 'at most 1000 dice'],
    [{ name: 'A\uD800' }, '/name', 'well-formed'],
  ])('holds our own shape to its schema: %j', async (fields, pointer, cause) => {
    const { errors } = await refusalOf(spellsFrom({ spells: [{ name: 'A', level: 1, ...fields }] }));
    expect(errors).toEqual([{ pointer: `/spells/0${pointer}`, row: 1, detail: expect.stringContaining(cause) }]);
  });

  it.each([
    [null, 'Send a list'],
    [{ spells: {} }, 'Send a list'],
    [[], 'not 0'],
    [['Glow'], 'Row 1 is not a spell'],
  ])('refuses %j', async (json, cause) => {
    expect((await refusalOf(spellsFrom(json))).detail).toContain(cause);
  });
});

describe('columns of marks', () => {
  it.each([
    ['V,S,M', '☑,☐,a pinch of salt', ['V', 'M'], []],
    ['V,S,M', 'WAHR,FALSCH,FALSCH', ['V', 'S'], ['components']],
    ['Material', 'a pinch of salt', ['V', 'S'], ['components']],
  ])('give components, or are unread: %s with %s', async (header, cells, components, fields) => {
    const { spells, unread } = await spellsFrom(`Name,Level,${header}\nGlow,2,${cells}`);
    expect([spells[0]?.components, unread.map(({ field }) => field)]).toEqual([components, fields]);
  });

  it.each([
    ['Wizard,Cleric', 'x,', { wizard: 2 }],
    ['Wizard,Cleric', '2,3', { wizard: 2, cleric: 3 }],
    ['Wizard,Cleric', '1,0', undefined],
    ['Class', 'Wizards or Clerics', { wizard: 2, cleric: 2 }],
  ])('give classes beside a plain level, or are unread: %s with %s', async (header, cells, classLevels) => {
    const { spells, unread } = await spellsFrom(`Name,Level,${header}\nGlow,2,${cells}`);
    expect([spells[0]?.classLevels, unread.length]).toEqual([classLevels, classLevels ? 0 : 1]);
  });
});

it('a word before a level is not taken for a class in silence', async () => {
  const file = (level) => `Name,Level\nGlow,${level}`;
  expect((await spellsFrom(file('Lv. 3'))).spells[0]?.classLevels).toBeUndefined();
  expect((await spellsFrom(file('Wizard level 3'))).spells[0]?.classLevels).toEqual({ wizard: 3 });
  expect((await refusalOf(readSpells(file('Arcane 3')))).detail).toContain('"Arcane 3" as its level');
  expect((await readSpells(file('Wizzard 3'))).notes.join()).toContain('"wizzard"');
});

it('components that were typed without quotes do not spill into the next column', async () => {
  const { detail } = await refusalOf(readSpells('Name,Level,Components,Description\nGlow,2,V, S'));
  expect(detail).toContain('Row 2 has its components in several cells');
});
