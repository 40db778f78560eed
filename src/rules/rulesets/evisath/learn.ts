import { Flag, Name, titled } from '../../../../schemas/build.js';
import { SpellRef } from '../../../../schemas/spell.js';
import { downtime } from '../../engine/action.js';
import { single } from '../../engine/breakdown.js';
import { passOrFail, rollUnder } from '../../engine/check.js';
import { d100 } from '../../engine/dice.js';
import { hasName, sameName } from '../../engine/names.js';
import type { Scene } from '../../engine/scene.js';
import { type SeenSpell, spellNamed } from '../../engine/spell.js';
import { some } from '../../engine/words.js';
import { refuse } from '../../problems.js';
import { listsSpell, namesSpell, withSpell } from '../../spells/names.js';
import { chanceToLearn } from '../parent-games/adnd.js';
import { levelLabel, levelOf, requireWithinReach } from './aptitude.js';
import { defineAction, type Sheet } from './sheet.js';

function requireTeachingSource({ sheet, lookUp }: Scene<Sheet>, spell: SeenSpell, source: string): void {
  if (!hasName(sheet.deciphered, source))
    refuse('not-deciphered', `The caster must first cast Read Magic on ${source}.`, { field: 'source' });
  const failedHere = sheet.failedSources.filter((failed) => sameName(failed.source, source));
  if (failedHere.some((failed) => namesSpell(failed.spell, spell, lookUp))) {
    refuse(
      'source-exhausted',
      `The caster has failed to learn ${spell.name} from ${source}, and needs another source.`,
      { field: 'source' },
    );
  }
}

export const learn = defineAction({
  summary: 'Learn a spell from a writing',
  description:
    'Takes a week a level, and a d100 at or under the chance to learn. A failure bars that writing for that spell.',
  input: {
    spell: SpellRef,
    source: titled('Writing', Name('A writing that the caster has deciphered.')),
    interrupted: Flag('The study was broken off: nothing is rolled, and it may be started again.'),
  },
  outcomes: ['success', 'interrupted', 'failure'],
  rolls: { check: d100 },
  costs: { days: 'days' },
  example: { input: { spell: 'Lightning Bolt', source: 'The Grey Folio' } },
  gmCall: downtime,

  plan(scene, { spell: ref, source, interrupted }) {
    const { sheet, options } = scene;
    const spell = scene.spell(ref);
    const { name } = spell;
    requireTeachingSource(scene, spell, source);
    requireWithinReach(sheet, options, spell);
    const pace = options.learnDaysPerLevel;
    const days = single(
      'base',
      `${levelLabel(spell)}, at ${pace === 7 ? 'a week' : some(pace, 'day')} a level`,
      pace * levelOf(spell),
    );
    const study = { spell: spellNamed(spell), costs: { days } };
    if (interrupted) {
      return {
        ...study,
        decide: () => ({ outcome: 'interrupted', success: false }),
        apply: () => `The study of ${name} is interrupted`,
      };
    }

    const { intelligence } = sheet;
    const check = rollUnder(single('intelligence', `Intelligence ${intelligence}`, chanceToLearn(intelligence)));
    return {
      ...study,
      check,
      adds: { spells: sheet.spells && !listsSpell(sheet.spells, spell, scene.lookUp) ? 1 : 0, failedSources: 1 },
      decide: passOrFail(check, d100),
      apply(aftermath, { success }) {
        if (success) {
          if (sheet.spells) aftermath.sheet.spells = withSpell(sheet.spells, spell, scene.lookUp);
          return `${name} is learned`;
        }
        aftermath.sheet.failedSources = [...sheet.failedSources, { spell: name, source }];
        aftermath.effect('source-exhausted', `The caster can never learn it from ${source}.`);
        return `${name} is not learned`;
      },
    };
  },
});
