import { Choice, described, gmsCall, optional } from '../../../../schemas/build.js';
import type { Breakdown } from '../../../../schemas/result.js';
import { targetFields } from '../../../../schemas/sheet.js';
import { SPELL_DICE } from '../../engine/action.js';
import { single } from '../../engine/breakdown.js';
import { d100 } from '../../engine/dice.js';
import { spellAt } from '../../engine/spell.js';
import { counted } from '../../engine/words.js';
import { refuse } from '../../problems.js';
import { namesSpell } from '../../spells/names.js';
import { inaptitudeOf, METHOD_IDS, METHODS, shortfallOf, VICTIMS } from './methods.js';
import type { Options } from './options.js';
import { decipher, isReadMagic, toDecipher } from './read-magic.js';
import { Alignment, defineAction, type PendingForce, type Sheet } from './sheet.js';

function castToForce(sheet: Sheet, options: Options): PendingForce {
  const inaptitude = inaptitudeOf(sheet, options);
  if (inaptitude) refuse('cannot-force', inaptitude);
  return sheet.pendingForce ?? refuse('nothing-to-force', 'Only a failed cast can be forced, as the very next action.');
}

function requireFitVictim(alignment: Alignment | undefined): void {
  if (alignment && VICTIMS.includes(alignment)) return;
  refuse(
    'wrong-alignment',
    `The victim's alignment must be one of ${VICTIMS.join(', ')}${alignment ? `, not ${alignment}` : ''}.`,
    { field: 'victimAlignment' },
  );
}

export const force = defineAction({
  summary: 'Force a failed cast to work',
  description:
    "Pays for the points that the last cast fell short by, as the very next action. The spell works and is not lost; a mishap stands. A failed cast's `followUps` hold the inputs that the caster can afford.",
  input: {
    method: gmsCall(
      Choice(METHOD_IDS, "The caster pays in constitution, in hit points, or in twice as many of a victim's."),
      ['victim'],
    ),
    victimAlignment: optional(described(Alignment, 'Needed with `victim`: only LG, NG or LN serves.')),
    targets: described(targetFields.targets, 'Left out, those of the failed cast.'),
  },
  outcomes: ['forced'],
  rolls: { damage: SPELL_DICE, 'system-shock': d100 },
  tables: ['life-force-penalty', 'blood-penalty', 'curse', 'deformity'],
  costs: { constitution: 'constitution', hp: 'hit points', victimHp: "of the victim's hit points" },
  labels: { hp: 'Hit points', victimHp: "Victim's hit points" },
  example: {
    input: { method: 'life-force' },
    sheet: {
      lost: [{ name: 'Knock', daysLeft: 2 }],
      pendingForce: { spell: { name: 'Knock', level: 2 }, casterLevel: 5, points: 2 },
    },
  },
  despite: ({ pendingForce }) => (pendingForce && isReadMagic(pendingForce.spell) ? ['feebleminded'] : []),
  gmCall: ({ method }) => method === 'victim' && 'a victim, whom no sheet tracks',

  plan({ sheet, options, lookUp }, input) {
    const { spell, casterLevel, points, source, targets } = castToForce(sheet, options);
    const method = METHODS[input.method];
    if (!method.isOpenTo(sheet)) {
      refuse(
        'wrong-alignment',
        `Forcing with ${method.name} is for ${method.users}; the caster is ${sheet.alignment}.`,
        { field: 'method' },
      );
    }
    if (input.method === 'victim') requireFitVictim(input.victimAlignment);
    const price = points * options[method.perPoint];
    const shortfall = shortfallOf(method, price, sheet, options);
    if (shortfall) refuse('sacrifice-too-large', shortfall, { field: 'method' });

    const scaled = spellAt(spell, casterLevel);
    const label = `${counted(points, 'point')} needed, at ${options[method.perPoint]} each`;
    return {
      spell: scaled.report,
      damage: scaled.damage,
      targets: input.targets ? undefined : targets,
      adds: { deciphered: toDecipher(sheet, source) },
      costs: { [method.cost]: single('shortfall', label, price) } as Record<typeof method.cost, Breakdown>,
      decide: () => ({ outcome: 'forced', success: true }),
      apply(aftermath) {
        aftermath.sheet.lost = sheet.lost.filter(({ name }) => !namesSpell(name, spell, lookUp));
        aftermath.spellWorks(scaled);
        decipher(aftermath, source);
        method.pay(aftermath, price, options);
        return `${spell.name} is forced with ${method.name}`;
      },
    };
  },
});
