// What the consequences of the stand-in tables are written with.
import type { Consequence, RolledDuration, TimeUnit } from '../../../schemas/consequence.js';

export const lasting = (amount: string, unit: TimeUnit): RolledDuration => ({ amount, unit });

export const condition = (id: string, label?: string, duration?: RolledDuration): Consequence => ({
  kind: 'condition',
  id,
  ...(label && { label }),
  ...(duration && { duration }),
});

export const damage = (amount: string): Consequence => ({ kind: 'damage', amount });

export const onFailing = (save: string, consequence: Consequence): Consequence => ({
  ...consequence,
  if: `the caster fails a ${save} save`,
});

export const ageing = (years: string): Consequence => ({ ...condition('older', 'Years aged'), amount: years });

export const AGE_CATEGORIES = { id: 'aged', label: 'Age categories gained' };
