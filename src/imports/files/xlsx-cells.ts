// What a workbook's XML says of its cells, and the reader does not tell: how far they reach, and which are merged.

/** "A" is 1, and "AA" 27. */
const columnNumber = (letters: string) => [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);

/** How many cells a sheet's XML spans, from A1 to its last full row and column. */
export function cellsSpanned(xml: string): number {
  let [lastRow, rows, columns] = [0, 0, 0];
  for (const [, address = '', empty] of xml.matchAll(/\sr\s*=\s*["']([^"']*)["'](?:(?: [st]="\w+"){0,2} ?(\/)>)?/g)) {
    const [, letters = '', row = Infinity] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
    lastRow = Math.max(lastRow, Number(row));
    if (empty || !letters) continue;
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, columnNumber(letters));
  }
  return lastRow + rows * columns;
}

/** The XML of each sheet, in the workbook's order. `parts` has the archive's files by name. */
export function sheetsInOrder(parts: ReadonlyMap<string, string>): string[] {
  const links = parts.get('xl/_rels/workbook.xml.rels')?.match(/<Relationship [^<>]*/g) ?? [];
  const targets = new Map(
    links.map((link) => [/ Id="([^"]*)"/.exec(link)?.[1], / Target="(?:\/xl\/)?([^"]*)"/.exec(link)?.[1]]),
  );
  const sheets = parts.get('xl/workbook.xml')?.match(/<(?:\w{1,9}:)?sheet [^<>]*/g) ?? [];
  const xmlOf = (sheet: string) => parts.get(`xl/${targets.get(/:id="([^"]*)"/.exec(sheet)?.[1])}`) ?? '';
  return sheets.map(xmlOf).filter((xml) => xml.includes('sheetData'));
}

/** A cell that is merged down several rows, such as a level or a school, holds for each of them that has any text. */
export function fillMergedCells(rows: unknown[][], xml: string): void {
  const hasText = rows.map((cells) => cells.some((cell) => cell !== null));
  for (const [, letters = '', top, bottom] of xml.matchAll(/mergeCell ref="([A-Z]{1,3})(\d+):[A-Z]{1,3}(\d+)"/g)) {
    const column = columnNumber(letters) - 1;
    const value = rows[Number(top) - 1]?.[column] ?? null;
    for (let at = Number(top); value !== null && at < Number(bottom); at++) {
      const cells = rows[at];
      if (cells?.[column] !== null) break;
      cells[column] = value;
    }
  }
  for (const [at, cells] of rows.entries()) if (!hasText[at]) cells.fill(null);
}
