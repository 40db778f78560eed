import { Items, MAX_LIST, SpellName } from '../../../../schemas/build.js';
import type { Aftermath } from '../../engine/aftermath.js';
import { hasCondition, withoutConditions } from '../../engine/conditions.js';
import { ADND2_HEALING } from '../../engine/hit-points.js';
import { passTimeAction } from '../../engine/pass-time.js';
import { type LookUp, spellKey } from '../../spells/names.js';
import { SPENT } from './rows.js';
import type { LostSpell, Sheet } from './sheet.js';
import { schemas } from './sheet.js';
import { waste } from './wasting.js';

const input = {
  recoverFirst: Items(
    SpellName("A spell's name."),
    MAX_LIST,
    'Lost spells to move to the front, in this order. A name that is not lost is ignored.',
  ),
};

function movedToFront(lost: readonly LostSpell[], names: string[], lookUp: LookUp): LostSpell[] {
  const keys = new Set(names.map((name) => spellKey(name, lookUp)));
  const places = new Map([...keys].map((key, place) => [key, place]));
  return lost
    .map((spell) => ({ spell, place: places.get(spellKey(spell.name, lookUp)) ?? places.size }))
    .sort((a, b) => a.place - b.place)
    .map(({ spell }) => spell);
}

/** Spells return one after another: the days that one does not need go to the next. */
function regainSpells(aftermath: Aftermath<Sheet>, restDays: number): void {
  let days = restDays;
  const stillLost: LostSpell[] = [];
  for (const spell of aftermath.sheet.lost) {
    const daysLeft = spell.daysLeft - days;
    if (daysLeft <= 0) aftermath.privateEffect('spell-regained', `${spell.name} returns.`);
    else stillLost.push(days ? { ...spell, daysLeft } : spell);
    days = Math.max(0, -daysLeft);
  }
  aftermath.sheet.lost = stillLost;
}

export const passTime = passTimeAction(schemas, {
  description:
    'Each day of full rest returns 1 constitution and 3 hit points, and brings the first lost spell a day nearer.',
  input,
  healing: () => ADND2_HEALING,
  recover(aftermath, { seconds, restDays, slept }, { recoverFirst }, { options, lookUp }) {
    const { sheet } = aftermath;
    if (recoverFirst.length > 0) sheet.lost = movedToFront(sheet.lost, recoverFirst, lookUp);
    waste(aftermath, seconds);
    if (slept) sheet.conditions = withoutConditions(sheet.conditions, [SPENT]);
    if (restDays === 0) return;
    regainSpells(aftermath, restDays);
    if (!hasCondition(sheet, 'dead'))
      sheet.constitutionLoss = Math.max(0, sheet.constitutionLoss - restDays * options.constitutionPerRestDay);
  },
});
