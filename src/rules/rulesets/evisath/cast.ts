import { Choice, gmsCall, Name, optional, orElse, titled } from '../../../../schemas/build.js';
import { castFields } from '../../../../schemas/sheet.js';
import { SPELL_DICE } from '../../engine/action.js';
import type { Aftermath } from '../../engine/aftermath.js';
import { breakdown, single, term } from '../../engine/breakdown.js';
import { marginOf, rollOver } from '../../engine/check.js';
import { d20 } from '../../engine/dice.js';
import type { Scene } from '../../engine/scene.js';
import { modifierTerms, requireComponents, type SeenSpell, spellAt } from '../../engine/spell.js';
import { counted } from '../../engine/words.js';
import { refuse } from '../../problems.js';
import { entryForSpell, listsSpell } from '../../spells/names.js';
import { aptitudeTerms, levelLabel, levelOf, requireWithinReach } from './aptitude.js';
import type { Options } from './options.js';
import { decipher, FEEBLEMIND_DIE, isReadMagic, sufferFeeblemind, toDecipher } from './read-magic.js';
import { defineAction, type PendingForce, type Sheet } from './sheet.js';

function requireAtHand({ sheet: { spells, lost }, lookUp }: Scene<Sheet>, spell: SeenSpell): void {
  const { name } = spell;
  if (spells && !listsSpell(spells, spell, lookUp)) refuse('not-available', `The caster has not learned ${name}.`);
  const entry = entryForSpell(lost, spell, lookUp);
  if (!entry) return;
  const days = lost.slice(0, lost.indexOf(entry) + 1).reduce((sum, { daysLeft }) => sum + daysLeft, 0);
  refuse('spell-lost', `${name} is lost, and returns after ${counted(days, 'day')} of full rest.`);
}

function loseSpell(aftermath: Aftermath<Sheet>, spell: SeenSpell, options: Options): void {
  const daysLeft = levelOf(spell) * options.lostDaysPerLevel;
  const inTurn = aftermath.sheet.lost.length > 0 ? ', after those that were lost before it' : '';
  aftermath.sheet.lost = [...aftermath.sheet.lost, { name: spell.name, daysLeft }];
  aftermath.effect(
    'spell-lost',
    `The spell is lost, and takes ${counted(daysLeft, 'day')} of full rest to regain${inTurn}.`,
    daysLeft,
  );
}

function sufferFailure(
  aftermath: Aftermath<Sheet, 'feeblemind', 'arcane-mishap'>,
  options: Options,
  failed: PendingForce,
  fumbled: boolean,
): string {
  const { spell } = failed;
  if (isReadMagic(spell)) sufferFeeblemind(aftermath, spell, options);
  else loseSpell(aftermath, spell, options);
  if (fumbled) aftermath.rollOn('arcane-mishap');
  aftermath.sheet.pendingForce = failed;
  return `${spell.name} ${fumbled ? 'is fumbled' : 'fails'}`;
}

export const cast = defineAction({
  summary: 'Cast a spell',
  description:
    "Rolls a d20 against 10 + the spell's level. A spell that fails is lost until the caster rests, unless the next action is `force`.",
  input: {
    ...castFields,
    materials: gmsCall(
      orElse(
        Choice(
          ['normal', 'inferior', 'exceptional', 'ruinous'],
          "The GM's call: `inferior` is a penalty, `exceptional` widens the critical, and `ruinous` always fumbles.",
        ),
        'normal',
      ),
      ['exceptional'],
    ),
    source: optional(titled('Writing', Name('The writing that Read Magic deciphers. Other spells ignore it.'))),
  },
  outcomes: ['critical', 'success', 'failure', 'fumble'],
  mishaps: ['fumble'],
  rolls: { check: d20, damage: SPELL_DICE, feeblemind: FEEBLEMIND_DIE },
  tables: ['arcane-mishap', 'curse', 'deformity'],
  offers: ['critical-cast'],
  example: { input: { spell: 'Fireball' } },
  gmCall: ({ materials }) => materials === 'exceptional' && 'exceptional materials',

  plan(scene, input) {
    const { sheet, options } = scene;
    const { materials } = input;
    const spell = scene.spell(input.spell);
    const readsMagic = isReadMagic(spell);
    const source = readsMagic ? input.source : undefined;
    requireWithinReach(sheet, options, spell);
    requireComponents(spell, ['S', 'F', ...spell.components], input.lacking);
    if (!readsMagic) requireAtHand(scene, spell);

    const scaled = spellAt(spell, sheet.level);
    const bonus = breakdown([
      ...aptitudeTerms(sheet, options),
      materials === 'inferior' && term('materials', 'Inferior materials', -options.inferiorPenalty),
      ...modifierTerms(scene, spell, input.modifiers),
    ]);
    const check = rollOver(
      single('base', levelLabel(spell), options.baseDc + options.dcPerLevel * levelOf(spell)),
      bonus,
    );
    const criticalFrom = Math.min(
      options.criticalFrom,
      materials === 'exceptional' ? options.exceptionalCritical : Infinity,
    );

    return {
      spell: scaled.report,
      damage: scaled.damage,
      check,
      adds: { lost: readsMagic ? 0 : 1, deciphered: toDecipher(sheet, source) },
      decide(dice) {
        const natural = dice.roll('check', d20);
        if (natural <= options.fumbleUpTo || materials === 'ruinous')
          return { outcome: 'fumble', success: false, natural };
        if (natural >= criticalFrom) return { outcome: 'critical', success: true, natural };
        const success = readsMagic || marginOf(check, natural) >= 0;
        return { outcome: success ? 'success' : 'failure', success, natural };
      },
      apply(aftermath, { outcome, success, margin }) {
        const targets = aftermath.targets?.length ? { targets: aftermath.targets } : {};
        if (!success) {
          const failed = {
            spell,
            casterLevel: sheet.level,
            points: Math.max(options.minimumForcingPoints, -margin),
            ...(source && { source }),
            ...targets,
          };
          return sufferFailure(aftermath, options, failed, outcome === 'fumble');
        }
        aftermath.spellWorks(scaled);
        decipher(aftermath, source);
        if (outcome === 'success') return `${spell.name} works`;
        aftermath.sheet.pendingBenefit = { spell: spell.name, level: spell.level, ...targets };
        aftermath.offerRows('critical-cast', 'The player picks one benefit.');
        return `${spell.name} is a critical cast`;
      },
    };
  },
});
