/** Reads a table in which each group is a class level and each digit a spell level. Past its end the last group holds. */
export function slotTable(groups: string): (classLevel: number) => readonly number[] {
  const rows = groups.split(' ').map((group) => (group === '-' ? [] : [...group].map(Number)));
  return (classLevel) => rows[Math.min(classLevel, rows.length) - 1] ?? [];
}
