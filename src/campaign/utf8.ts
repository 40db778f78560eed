import { breathe } from './breathe.js';

/** A text of up to this many characters is encoded in a millisecond or two. */
export const SHORT_TEXT = 256 * 1024;

const isHighSurrogate = (code: number) => code >= 0xd800 && code < 0xdc00;

/** No UTF-16 code unit takes more. */
const MOST_BYTES_A_UNIT = 3;

/** In one pass. A socket, or `Buffer.from`, first reads the whole text just to count its bytes. */
export function utf8OfShort(text: string): Buffer {
  const room = Buffer.allocUnsafe(MOST_BYTES_A_UNIT * text.length);
  return room.subarray(0, room.write(text));
}

/** The bytes of texts joined by line breaks. Left to a socket, megabytes would be encoded in one stretch. */
export async function utf8Of(texts: readonly string[]): Promise<Buffer> {
  const pieces: Buffer[] = [];
  for (const [index, text] of texts.entries()) {
    if (index > 0) pieces.push(Buffer.from('\n'));
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = start + SHORT_TEXT + Number(isHighSurrogate(text.charCodeAt(start + SHORT_TEXT - 1)));
      pieces.push(Buffer.from(text.slice(start, end)));
      await breathe();
    }
  }
  return Buffer.concat(pieces);
}
