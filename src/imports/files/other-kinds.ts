// Files that are not what they were sent as, told by how they begin.
import { type ImportCode, refuseFile } from '../faults.js';
import { type UploadedFile, XLSX_TYPE, YAML_TYPES } from '../media-types.js';

const COPY_IT = 'Copy its rows into a spreadsheet or a text file, and send that.';

/** How a file starts, what it then is, and the media types that it may be sent as. */
const KINDS: [start: RegExp, message: string, sentAs?: string[]][] = [
  [/^%PDF-/, `This is a PDF. ${COPY_IT}`],
  [
    /^\xD0\xCF.\xE0\xA1\xB1/,
    'This is an old .xls or .doc file, or a workbook with a password. Save it as .xlsx or CSV, without a password.',
  ],
  [/^PK.{28}mimetypeapplication\/vnd\.oasis/s, 'This is an OpenDocument file, such as .ods. Save it as .xlsx or CSV.'],
  [/^PK\p{Cc}{2}/u, `This is a zip archive. If it is an .xlsx workbook, send it as ${XLSX_TYPE}.`, [XLSX_TYPE]],
  [/^\p{Cc}\x8B/u, 'This is a gzip archive. Unpack it, and send the file inside.'],
  [
    /^(?:\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP)/s,
    'This is a picture. Type its rows into a spreadsheet or a text file, and send that.',
  ],
  [/^\{\\rtf/, 'This is a rich text (RTF) document. Save it as plain text.'],
  [/^\s*<(?:!doctype|html|\?xml|table)\b/i, `This is a web page or XML. ${COPY_IT}`],
  [/^\s*\{[^\n]*"formatVersion"/, 'This is the export of a whole campaign. Send it to POST /v1/campaigns/import.'],
  [/^"?seq"?,"?at"?,/, "This is a campaign's log."],
  [
    /^\s*(?:\[\s*)?\{\s*"|^\s*\[\s*"/,
    'This is JSON. Send it as application/json.',
    ['application/json', ...YAML_TYPES],
  ],
  [
    /^(?:(?:results|formula):(?: |$)|(?:rows|entries):\r?\n *- )/m,
    'This is YAML. Send it as application/yaml.',
    YAML_TYPES,
  ],
  [/^.?\0/s, 'The file is not UTF-8 text. Save it as "CSV UTF-8", or name its charset.'],
];

export function requireClaimedKind({ bytes, mediaType, charset = '' }: UploadedFile, code: ImportCode): void {
  if (/^utf-?16/i.test(charset)) return;
  const start = String.fromCharCode(...bytes.subarray(0, 1000)).replace(/^\xEF\xBB\xBF/, '');
  const [, message, sentAs] = KINDS.find(([pattern]) => pattern.test(start)) ?? [];
  if (message && !sentAs?.includes(mediaType)) refuseFile(code, message);
}
