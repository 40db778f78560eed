// The spells and tables that come with each ruleset.
import { describe, expect, it } from 'vitest';
import { SCHOOLS } from '../../../schemas/spell.js';
import { Table } from '../../../schemas/table.js';
import { rulebookOf } from '../../../src/rules/calculator/calculate.js';
import { play } from '../../../src/rules/engine/play.js';
import { requireSoundLinks, requireWholeTable } from '../../../src/rules/engine/table-checks.js';
import { isRefusal } from '../../../src/rules/problems.js';
import { rulesets } from '../../../src/rules/rulesets/index.js';
import { builtInSpells } from '../../../src/rules/spells/built-in.js';
import { validator } from '../../../src/rules/validation/validate.js';
import { loadedDice } from '../../support/arbitrary.js';

const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);

const gifted = { intelligence: 25, constitution: 18, hp: { max: 50 } };

/** For each ruleset: its classes, an able caster of a class and level, and a check that passes at level 20. */
const CASTERS = {
  arduin: {
    classes: ['wizard', 'sorcerer', 'bard', 'cleric', 'druid', 'paladin', 'ranger'],
    sheet: (level, name) => ({
      classes: [{ class: name, level }],
      abilities: { intelligence: 19, wisdom: 19, charisma: 19 },
      will: 5,
    }),
    check: [20],
  },
  okeefe: {
    classes: ['magus', 'bard'],
    sheet: (level, name) => ({ level, class: name, raceModifier: 5, ...gifted }),
    check: [1],
  },
  evisath: { classes: ['wizard'], sheet: (level) => ({ level, alignment: 'N', ...gifted }), check: [19] },
  spellcraft: {
    classes: ['wizard', 'sorcerer', 'bard'],
    sheet: (level, name) => ({
      level,
      class: name,
      intelligence: 19,
      charisma: 19,
      vitality: 20,
      spellcraft: Object.fromEntries(SCHOOLS.map((school) => [school, level + 3])),
    }),
    check: [20],
  },
  enervation: {
    classes: ['magic-user', 'cleric', 'druid', 'illusionist'],
    sheet: (level, name) => ({ level, class: name }),
    check: [],
  },
};

/** The refusals that only say "not at this level". */
const TOO_HIGH = ['level-too-high', 'needs-writing'];

describe.each(rulesets.map((ruleset) => [ruleset.id, ruleset]))('%s', (id, ruleset) => {
  const { classes, sheet: sheetAt, check } = CASTERS[id];
  const operation = ruleset.operations.get('cast');
  const rulebook = rulebookOf(ruleset, {});
  const dice = loadedDice(1);

  /** "works", "fails", or the code of the refusal. */
  function cast(sheet, input) {
    try {
      const { success, spell } = play({ ruleset, operation, sheet, input, rulebook }, dice).report;
      if (!success) return 'fails';
      return spell.damage && !Number.isInteger(spell.damage.total) ? 'has no damage total' : 'works';
    } catch (error) {
      if (isRefusal(error)) return error.code;
      throw error;
    }
  }

  it.each(classes)(
    'a %s casts each built-in spell of the class, at every level from the first that allows it',
    (name) => {
      const sheets = LEVELS.map((level) => ruleset.readSheet(structuredClone(sheetAt(level, name))));
      const spells = builtInSpells[ruleset.spellList]
        .search('', Infinity)
        .filter(({ classLevels }) => !classLevels || name in classLevels);
      const faults = spells.flatMap((spell) => {
        const input = operation.readInput({ spell: spell.name, dice: { check } });
        const answers = sheets.map((sheet) => cast(sheet, input));
        const legal = answers.slice(answers.findIndex((answer) => !TOO_HIGH.includes(answer)));
        const sound = legal.at(-1) === 'works' && legal.every((answer) => answer === 'works' || answer === 'fails');
        return sound ? [] : `${spell.name}: ${answers}`;
      });
      expect(spells.length).toBeGreaterThan(30);
      expect(faults).toEqual([]);
    },
  );

  it.each([...ruleset.tables])('the stand-in table %s is whole, and its rows are distinct', (_, table) => {
    requireWholeTable(validator(Table)(table));
    requireSoundLinks(ruleset.tables);
    expect(new Set(table.rows.map(({ text }) => text.trim().toLowerCase())).size).toBe(table.rows.length);
  });
});
