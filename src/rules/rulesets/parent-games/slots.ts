/** Slots a day at a class level. */
export type SlotTable = (classLevel: number) => readonly number[];

/** A row for each class level, from the first. Past its end the last row holds. */
export const slotTable =
  (rows: readonly (readonly number[])[]): SlotTable =>
  (classLevel) =>
    rows[Math.min(classLevel, rows.length) - 1] ?? [];
