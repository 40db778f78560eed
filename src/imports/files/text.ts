// Bytes as text. Node's own decoder reads windows-1252 as Latin-1 in several releases.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { invalid, unsupportedType } from '../../rules/problems.js';
import { quoted } from '../faults.js';

function decoderFor(charset: string) {
  try {
    return new TextDecoder(charset, { fatal: true });
  } catch {
    throw unsupportedType(`The charset ${quoted(charset)} is not known.`);
  }
}

export function textOf(bytes: Uint8Array, charset = 'utf-8'): string {
  const decoder = decoderFor(getBOMEncoding(bytes) ?? charset);
  try {
    return decoder.decode(bytes);
  } catch {
    const fix = 'Save it as UTF-8, or name its charset, as in "Content-Type: text/csv; charset=windows-1252".';
    return invalid('', `The body has bytes that are not valid ${decoder.encoding.toUpperCase()}. ${fix}`);
  }
}
