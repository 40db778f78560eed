// The kinds of file that can be imported. Routes read this without loading a reader.

/** A file as it was sent. */
export interface UploadedFile {
  bytes: Uint8Array;
  /** In lower case, without parameters. */
  mediaType: string;
  charset?: string;
}

/** It holds for what a compressed file unpacks to as well. */
export const MAX_FILE_BYTES = 8 * 1024 * 1024;

export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
export const YAML_TYPES = ['application/yaml', 'application/x-yaml', 'text/yaml'];

export const SPELL_MEDIA_TYPES = [
  'application/json',
  'text/csv',
  'text/tab-separated-values',
  XLSX_TYPE,
  'text/markdown',
  ...YAML_TYPES,
];
export const TABLE_MEDIA_TYPES = [...SPELL_MEDIA_TYPES, 'text/plain'];
