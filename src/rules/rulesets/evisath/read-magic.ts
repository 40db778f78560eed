// Read Magic: every wizard has it, it opens writings, and it fails only on a fumble.

import type { Aftermath } from '../../engine/aftermath.js';
import { withCondition } from '../../engine/conditions.js';
import { d } from '../../engine/dice.js';
import { hasName, nameKey, withName } from '../../engine/names.js';
import type { SeenSpell } from '../../engine/spell.js';
import { DAY } from '../../engine/time.js';
import { levelOf } from './aptitude.js';
import type { Options } from './options.js';
import type { Sheet } from './sheet.js';

export const FEEBLEMIND_DIE = d(4);

export const isReadMagic = (spell: Pick<SeenSpell, 'name'>): boolean => nameKey(spell.name) === 'read magic';

/** How many writings a Read Magic that works would add to the sheet. */
export const toDecipher = ({ deciphered }: Sheet, source: string | undefined): number =>
  source && !hasName(deciphered, source) ? 1 : 0;

export function decipher(aftermath: Aftermath<Sheet>, source: string | undefined): void {
  if (!source) return;
  aftermath.sheet.deciphered = withName(aftermath.sheet.deciphered, source);
  aftermath.effect('deciphered', `The caster can read ${source} from now on.`);
}

export function sufferFeeblemind(aftermath: Aftermath<Sheet, 'feeblemind'>, spell: SeenSpell, options: Options): void {
  const days =
    aftermath.dice.roll('feeblemind', d(4, options.feeblemindDice)) + options.feeblemindDays + levelOf(spell);
  aftermath.sheet.conditions = withCondition(aftermath.sheet.conditions, {
    id: 'feebleminded',
    secondsLeft: days * DAY,
  });
  aftermath.effect('feebleminded', `The caster is feebleminded for ${days} days.`, days);
}
