import { Flag, Int } from '../../../../schemas/build.js';
import { SpellRef } from '../../../../schemas/spell.js';
import { downtime } from '../../engine/action.js';
import { single } from '../../engine/breakdown.js';
import { spellNamed } from '../../engine/spell.js';
import { counted } from '../../engine/words.js';
import { knowledgeOf, learn, unfamiliarityLess } from './familiarity.js';
import { isBelowMinimum, sizeOf } from './power.js';
import { defineAction, MAX_WEEKS } from './sheet.js';

export const practice = defineAction({
  summary: 'Practise a spell',
  description:
    'Each 5 weeks lowers its unfamiliarity by 1, or each 10 below its minimum level. Spare weeks carry over until the caster turns to another spell.',
  input: { spell: SpellRef, weeks: Int(1, MAX_WEEKS, 'Weeks of practice.') },
  costs: { weeks: 'weeks' },
  example: { input: { spell: 'Haste', weeks: 12 } },
  gmCall: downtime,

  plan(scene, { spell: ref, weeks }) {
    const { options } = scene;
    const spell = scene.spell(ref);
    const known = knowledgeOf(scene, spell);
    const weeksAPoint = isBelowMinimum(scene.sheet, options, spell.level)
      ? options.practiceWeeksBelowMinimum
      : options.practiceWeeks;
    const practiced = known.weeksPracticed + weeks;
    const unfamiliarity = unfamiliarityLess(known, Math.floor(practiced / weeksAPoint));
    return {
      spell: spellNamed(spell),
      costs: { weeks: single('practice', `Practice, at ${weeksAPoint} weeks a point`, weeks) },
      apply({ sheet }) {
        sheet.spells = sheet.spells.map((other) =>
          other !== known && other.weeksPracticed ? { ...other, weeksPracticed: 0 } : other,
        );
        learn(sheet, known, { unfamiliarity, weeksPracticed: practiced % weeksAPoint });
        return `${spell.name} is practised, and has unfamiliarity ${unfamiliarity}`;
      },
    };
  },
});

export const scribe = defineAction({
  summary: 'Write a spell into the book',
  description: 'It takes a page for each power. The caster can then cast it from the book, but knows it no better.',
  input: {
    spell: SpellRef,
    fromAnotherBook: Flag("The caster copies it from another magus's book, in half the time."),
  },
  costs: { hours: 'hours' },
  example: { input: { spell: 'Haste', fromAnotherBook: true } },
  gmCall: downtime,

  plan(scene, { spell: ref, fromAnotherBook }) {
    const { options } = scene;
    const spell = scene.spell(ref);
    const known = knowledgeOf(scene, spell);
    const pages = sizeOf(spell.level) * options.pagesPerPower;
    const hoursAPage = fromAnotherBook ? options.hoursPerCopiedPage : options.hoursPerPage;
    const label = `${counted(pages, 'page')} at ${counted(hoursAPage, 'hour')} a page`;
    return {
      spell: spellNamed(spell),
      costs: { hours: single('pages', label, pages * hoursAPage) },
      apply({ sheet }) {
        learn(sheet, known, { inBook: true });
        return `${spell.name} is written into the book, on ${counted(pages, 'page')}`;
      },
    };
  },
});
