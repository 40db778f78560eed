// An Excel workbook as a grid for each sheet.
import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/universal';
import { Problem, tooLarge } from '../../rules/problems.js';
import { excerpt, type ImportCode, refuseFile } from '../faults.js';
import { MAX_FILE_BYTES } from '../media-types.js';
import { filledRows, type Grid } from './grid.js';
import { cellsSpanned, fillMergedCells, sheetsInOrder } from './xlsx-cells.js';

/** A sheet's XML is several times as long as its text. */
const MAX_XML_BYTES = 4 * MAX_FILE_BYTES;
const MAX_PARTS = 2000;
/** The reader fills in every empty cell above and to the left of a full one. */
const MAX_CELLS = 3_000_000;
/** Deflate packs a thousand to one at most, so this much cannot overshoot the limit by far. */
const STEP = 8192;

/** The workbook's XML. It is measured as it unpacks, since the sizes that an archive declares may be false. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const archive = new Unzip((part) => {
    if (!/\.(?:xml|rels)$/.test(part.name) || size > MAX_XML_BYTES) return;
    const pieces: Uint8Array[] = [];
    parts.set(part.name, pieces);
    part.ondata = (error, piece) => {
      if (error) throw error;
      size += piece.length;
      pieces.push(piece);
    };
    part.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) {
    archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    if (size > MAX_XML_BYTES || parts.size > MAX_PARTS) {
      throw tooLarge(`The workbook unpacks to more than ${MAX_XML_BYTES} bytes, or ${MAX_PARTS} parts.`);
    }
  }
  return Object.fromEntries(Array.from(parts, ([name, pieces]) => [name, Buffer.concat(pieces)]));
}

const cellText = (value: unknown) =>
  value instanceof Date ? (value.toJSON()?.slice(0, 10) ?? '') : String(value ?? '');

async function sheetsOf(bytes: Uint8Array, code: ImportCode) {
  const parts = unpack(bytes);
  if (parts['word/document.xml'])
    refuseFile(code, 'This is a Word document. Copy its table into a spreadsheet, and send that.');
  if (!parts['xl/workbook.xml']) refuseFile(code, 'This is not an .xlsx workbook. If it is CSV, send it as text/csv.');
  const texts = new Map(Object.entries(parts).map(([name, part]) => [name, strFromU8(part)]));
  const sheets = [...texts.values()].filter((xml) => xml.includes('sheetData'));
  if (sheets.reduce((sum, xml) => sum + cellsSpanned(xml), 0) > MAX_CELLS) {
    refuseFile(
      code,
      `The sheets span more than ${MAX_CELLS} cells. Delete any stray cell far below or beside the rows.`,
    );
  }
  // The reader gets only what has been measured.
  const read = await readExcelFile(zipSync(parts, { level: 0 }));
  const inOrder = sheetsInOrder(texts);
  for (const [at, { data }] of read.entries()) fillMergedCells(data, inOrder[at] ?? '');
  return read;
}

export async function readXlsx(bytes: Uint8Array, code: ImportCode): Promise<Grid[]> {
  const sheets = await sheetsOf(bytes, code).catch((error: Error) => {
    if (error instanceof Problem) throw error;
    return refuseFile(
      code,
      `The workbook is damaged (${excerpt(error.message, 100)}). Save it again, as .xlsx or CSV.`,
    );
  });
  // A text is stored once, however many cells show it.
  let size = 0;
  const measured = (value: unknown) => {
    const text = cellText(value);
    size += text.length;
    if (size > MAX_FILE_BYTES) throw tooLarge(`The workbook's cells hold more than ${MAX_FILE_BYTES} characters.`);
    return text;
  };
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: filledRows(data.map((row) => row.map(measured))) }));
}
