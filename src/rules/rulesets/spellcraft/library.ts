// Work among books: deciphering one, copying a spell from it, and studying a spell.

import { Name } from '../../../../schemas/build.js';
import { SpellRef } from '../../../../schemas/spell.js';
import { downtime } from '../../engine/action.js';
import { breakdown, type MaybeTerm, single, term } from '../../engine/breakdown.js';
import { passOrFail, rollOver } from '../../engine/check.js';
import { d20 } from '../../engine/dice.js';
import { hasName, requireRoom, withName } from '../../engine/names.js';
import { requireOnClassList, type SeenSpell, spellNamed } from '../../engine/spell.js';
import { counted } from '../../engine/words.js';
import { refuse } from '../../problems.js';
import { abilityModifier } from '../parent-games/d20.js';
import { CasterLevel, defineAction, Score } from './sheet.js';
import { skillTerm } from './skill.js';
import { decipheredBook, indexOfBook, requireInWriting, writingFields } from './writing.js';

const BASE_DC = 15;
const GOLD_A_LEVEL = 100;
const STUDY_DAYS_A_LEVEL = 7;

const checked = { outcomes: ['success', 'failure'], rolls: { check: d20 } } as const;

function skillCheck(skill: MaybeTerm, ...difficulty: MaybeTerm[]) {
  const check = rollOver(breakdown([term('base', 'Base DC', BASE_DC), ...difficulty]), breakdown([skill]));
  return { check, decide: passOrFail(check) };
}

const scribeTerm = (level: number) => term('scribe-level', `A level ${level} scribe`, level);

/** A cost by spell level. A cantrip counts as level 1. */
function perLevel({ level }: SeenSpell, rate: number, rateInWords: string) {
  const label = `${level ? `Level ${level} spell` : 'Cantrip, as level 1'}, at ${rateInWords} a level`;
  return single('base', label, rate * Math.max(1, level));
}

export const decipher = defineAction({
  summary: "Decipher another magician's book",
  description:
    "Decipher Script against 15 + the scribe's level and intelligence modifier. He can then cast, prepare, copy and study from the book.",
  input: {
    source: Name("The book's name."),
    scribeLevel: CasterLevel('The level of the magician who wrote it.'),
    scribeIntelligence: Score("That magician's intelligence score."),
  },
  ...checked,
  example: { input: { source: 'The Black Book', scribeLevel: 7, scribeIntelligence: 18 } },

  plan({ sheet }, { source, scribeLevel, scribeIntelligence }) {
    const { deciphered } = sheet;
    const index = indexOfBook(sheet, source);
    if (index < 0) requireRoom(deciphered, 'deciphered');
    return {
      ...skillCheck(
        term('skill', 'Decipher Script', sheet.decipherScript),
        scribeTerm(scribeLevel),
        term(
          'scribe-intelligence',
          `The scribe's intelligence of ${scribeIntelligence}`,
          abilityModifier(scribeIntelligence),
        ),
      ),
      apply(aftermath, { success }) {
        if (!success) return `${source} is not deciphered`;
        const book = { source, scribeLevel };
        aftermath.sheet.deciphered = index < 0 ? [...deciphered, book] : deciphered.with(index, book);
        return `${source} is deciphered`;
      },
    };
  },
});

export const copy = defineAction({
  summary: 'Copy a spell into his own book',
  description:
    "Knowledge (Arcana) against 15 + the scribe's level. It takes 100 gp and a day a level, whether or not it works; he may try again.",
  input: { spell: SpellRef, source: Name('A book that he has deciphered.') },
  ...checked,
  costs: { gold: 'gp', days: 'days' },
  example: { input: { spell: 'Lightning Bolt', source: 'The Ashen Codex' } },
  gmCall: downtime,

  plan(scene, input) {
    const { sheet } = scene;
    const spell = requireOnClassList(scene.spell(input.spell), sheet.class);
    const { scribeLevel } = decipheredBook(sheet, input.source);
    const gold = perLevel(spell, GOLD_A_LEVEL, `${GOLD_A_LEVEL} gp`);
    if (gold.total > sheet.gold) refuse('not-enough-gold', `The caster needs ${gold.total} gp, has ${sheet.gold}.`);
    if (!hasName(sheet.book, spell.name)) requireRoom(sheet.book, 'book');
    return {
      spell: spellNamed(spell),
      costs: { gold, days: perLevel(spell, 1, 'a day') },
      ...skillCheck(term('skill', 'Knowledge (Arcana)', sheet.knowledgeArcana), scribeTerm(scribeLevel)),
      apply(aftermath, { success }) {
        // Without the rounding, 350.1 − 300 is 50.10000000000002.
        aftermath.sheet.gold = Number((sheet.gold - gold.total).toFixed(6));
        if (!success) return `The copy of ${spell.name} is spoiled`;
        aftermath.sheet.book = withName(sheet.book, spell.name);
        return `${spell.name} is copied into his book`;
      },
    };
  },
});

export const study = defineAction({
  summary: 'Study a spell, to cast it at +3',
  description:
    "Spellcraft in its school against 15 + the spell's level. It takes (7 − intelligence modifier) days a level, and a success spends a skill point a level.",
  input: { spell: SpellRef, ...writingFields },
  ...checked,
  costs: { days: 'days', skillPoints: 'skill points' },
  example: { input: { spell: 'Fireball' } },
  gmCall: downtime,

  plan(scene, input) {
    const { sheet } = scene;
    const spell = requireOnClassList(scene.spell(input.spell), sheet.class);
    requireInWriting(sheet, [spell], input);
    if (hasName(sheet.studied, spell.name)) refuse('already-studied', `He has already studied ${spell.name}.`);
    requireRoom(sheet.studied, 'studied');
    const skill = skillTerm(sheet, spell);
    const skillPoints = perLevel(spell, 1, 'a point');
    if (skillPoints.total > sheet.skillPoints) {
      refuse(
        'not-enough-skill-points',
        `The caster needs ${counted(skillPoints.total, 'skill point')}, has ${sheet.skillPoints}.`,
      );
    }
    const pace = Math.max(1, STUDY_DAYS_A_LEVEL - abilityModifier(sheet.intelligence));
    return {
      spell: spellNamed(spell),
      costs: { days: perLevel(spell, pace, counted(pace, 'day')), skillPoints },
      ...skillCheck(skill, term('spell-level', `Level ${spell.level} spell`, spell.level)),
      apply(aftermath, { success }) {
        if (!success) {
          delete aftermath.costs.skillPoints;
          return `His study of ${spell.name} comes to nothing`;
        }
        aftermath.sheet.skillPoints -= skillPoints.total;
        aftermath.sheet.studied = [...sheet.studied, spell.name];
        return `${spell.name} is studied`;
      },
    };
  },
});
