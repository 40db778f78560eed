// Work among books: deciphering one, copying a spell from it, and studying a spell.

import { Name } from '../../../../schemas/build.js';
import { SpellRef } from '../../../../schemas/spell.js';
import { downtime } from '../../engine/action.js';
import { breakdown, type MaybeTerm, single, term } from '../../engine/breakdown.js';
import { passOrFail, rollOver } from '../../engine/check.js';
import { d20 } from '../../engine/dice.js';
import { tidy } from '../../engine/exact.js';
import { type SeenSpell, spellNamed } from '../../engine/spell.js';
import { counted, some } from '../../engine/words.js';
import { refuse } from '../../problems.js';
import { listsSpell, withSpell } from '../../spells/names.js';
import { abilityModifier } from '../parent-games/d20.js';
import { CasterLevel, defineAction, Score } from './sheet.js';
import { skillTerm } from './skill.js';
import { asWritten, decipheredBook, indexOfBook, requireInWriting, writingFields } from './writing.js';

const checked = { outcomes: ['success', 'failure'], rolls: { check: d20 } } as const;

function skillCheck(baseDc: number, skill: MaybeTerm, ...difficulty: MaybeTerm[]) {
  const check = rollOver(breakdown([term('base', 'Base DC', baseDc), ...difficulty]), breakdown([skill]));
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
    "Decipher Script against 15 + the scribe's level and intelligence modifier. The caster can then cast, prepare, copy and study from the book.",
  input: {
    source: Name("The book's name."),
    scribeLevel: CasterLevel('The level of the magician who wrote it.'),
    scribeIntelligence: Score("That magician's intelligence score."),
  },
  ...checked,
  example: { input: { source: 'The Black Book', scribeLevel: 7, scribeIntelligence: 18 } },

  plan({ sheet, options }, { source, scribeLevel, scribeIntelligence }) {
    const { deciphered } = sheet;
    const index = indexOfBook(sheet, source);
    return {
      adds: { deciphered: index < 0 ? 1 : 0 },
      ...skillCheck(
        options.decipherDc,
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
  summary: "Copy a spell into the caster's own book",
  description:
    "Knowledge (Arcana) against 15 + the scribe's level. It takes 100 gp and a day a level, whether or not it works, and may be tried again.",
  input: { spell: SpellRef, source: Name('A book that the caster has deciphered.') },
  ...checked,
  costs: { gold: 'gp', days: 'days' },
  example: { input: { spell: 'Lightning Bolt', source: 'The Ashen Codex' } },
  gmCall: downtime,

  plan(scene, input) {
    const { sheet, options } = scene;
    const spell = asWritten(scene.spell(input.spell), sheet.class);
    const { scribeLevel } = decipheredBook(sheet, input.source);
    const gold = perLevel(spell, options.copyGoldPerLevel, `${options.copyGoldPerLevel} gp`);
    if (gold.total > sheet.gold) refuse('not-enough-gold', `The caster needs ${gold.total} gp, has ${sheet.gold}.`);
    const book = withSpell(sheet.book, spell, scene.lookUp);
    return {
      spell: spellNamed(spell),
      adds: { book: book.length - sheet.book.length },
      costs: { gold, days: perLevel(spell, options.copyDaysPerLevel, some(options.copyDaysPerLevel, 'day')) },
      ...skillCheck(
        options.copyDc,
        term('skill', 'Knowledge (Arcana)', sheet.knowledgeArcana),
        scribeTerm(scribeLevel),
      ),
      apply(aftermath, { success }) {
        aftermath.sheet.gold = tidy(sheet.gold - gold.total);
        if (!success) return `The copy of ${spell.name} is spoiled`;
        aftermath.sheet.book = book;
        return `${spell.name} is copied into the book`;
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
    const { sheet, options } = scene;
    const spell = asWritten(scene.spell(input.spell), sheet.class);
    requireInWriting(scene, [spell], input);
    if (listsSpell(sheet.studied, spell, scene.lookUp))
      refuse('already-studied', `The caster has already studied ${spell.name}.`);
    const skill = skillTerm(sheet, spell);
    const skillPoints = perLevel(spell, options.studyPointsPerLevel, some(options.studyPointsPerLevel, 'point'));
    if (skillPoints.total > sheet.skillPoints) {
      refuse(
        'not-enough-skill-points',
        `The caster needs ${counted(skillPoints.total, 'skill point')}, has ${sheet.skillPoints}.`,
      );
    }
    const pace = Math.max(options.minimumStudyDays, options.studyDaysPerLevel - abilityModifier(sheet.intelligence));
    return {
      spell: spellNamed(spell),
      adds: { studied: 1 },
      costs: { days: perLevel(spell, pace, counted(pace, 'day')), skillPoints },
      ...skillCheck(options.studyDc, skill, term('spell-level', `Level ${spell.level} spell`, spell.level)),
      apply(aftermath, { success }) {
        if (!success) {
          delete aftermath.costs.skillPoints;
          return `The study of ${spell.name} comes to nothing`;
        }
        aftermath.sheet.skillPoints -= skillPoints.total;
        aftermath.sheet.studied = [...sheet.studied, spell.name];
        return `${spell.name} is studied`;
      },
    };
  },
});
