// Damage and healing, on a sheet that may have no hit points at all.
import { type CommonSheet, type HitPoints, MIN_HP } from '../../../schemas/sheet.js';
import { invalid } from '../problems.js';
import type { NextSheet } from './aftermath.js';
import { hasCondition } from './conditions.js';
import type { SheetRules } from './sheet-rules.js';

/** Damage takes temporary points first, and stops at −10. */
export function damaged<Hp extends HitPoints>(hp: Hp, damage: number): Hp {
  const absorbed = Math.min(hp.temporary ?? 0, damage);
  const current = Math.max(MIN_HP, hp.current - (damage - absorbed));
  return hp.temporary ? { ...hp, current, temporary: hp.temporary - absorbed } : { ...hp, current };
}

export const healed = <Hp extends HitPoints>(hp: Hp, healing: number): Hp => ({
  ...hp,
  current: Math.min(hp.max, hp.current + healing),
});

/** Fills in `current`, in place, as validation fills in other defaults. */
export function completeHitPoints(hp: HitPoints): void {
  hp.current ??= hp.max;
  if (hp.current > hp.max) invalid('/hp/current', `Must be at most hp.max (${hp.max}); got ${hp.current}.`);
}

/** What happened, in words, and whether the sheet could hold it. */
export interface Landing {
  text: string;
  applied: boolean;
}

export const landed = (text: string, applied = true): Landing => ({
  text: applied ? text : `${text} (not on the sheet)`,
  applied,
});

export function hurt(sheet: NextSheet<CommonSheet>, { vitality }: SheetRules, damage: number): Landing {
  const left = vitality ? vitality.take(sheet, damage) : damage;
  if (sheet.hp && left) sheet.hp = damaged(sheet.hp, left);
  return landed(`${damage} damage`, Boolean(sheet.hp ?? vitality));
}

/** Wounds close before vitality returns. */
export function heal(sheet: NextSheet<CommonSheet>, { vitality }: SheetRules, healing: number): Landing {
  if (hasCondition(sheet, 'dead')) return { text: 'no healing for the dead', applied: false };
  const wounds = sheet.hp ? Math.min(healing, sheet.hp.max - sheet.hp.current) : 0;
  if (sheet.hp && wounds) sheet.hp = healed(sheet.hp, wounds);
  if (healing > wounds) vitality?.give(sheet, healing - wounds);
  return landed(`${healing} healing`, Boolean(sheet.hp ?? vitality));
}

/** The hit points that a night of sleep heals, and those that a day of full rest adds. */
export interface HealingRate {
  night: number;
  restDay: number;
}

export const d20Healing = (characterLevel: number): HealingRate => ({ night: characterLevel, restDay: characterLevel });
export const ADND2_HEALING: HealingRate = { night: 0, restDay: 3 };
export const ADND1_HEALING: HealingRate = { night: 0, restDay: 1 };
