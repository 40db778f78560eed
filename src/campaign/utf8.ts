import { breathe } from './breathe.js';

/** A text of up to this many characters is encoded in a millisecond or two. */
export const SHORT_TEXT = 256 * 1024;

const isHighSurrogate = (code: number) => code >= 0xd800 && code < 0xdc00;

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
