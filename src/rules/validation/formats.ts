import { IsDateTime } from 'typebox/format';
import type { JsonSchema } from '../../../schemas/build.js';

const DICE_TERM = String.raw`(?:(?:\d+\s*)?[dD]\s*(?:0*[1-9]\d*|[%fF])|\d{1,6})`;
const DICE = new RegExp(String.raw`^\s*(?:[-+−]\s*)?${DICE_TERM}(?:\s*[-+−]\s*(?:[-+−]\s*)?${DICE_TERM})*\s*$`);
const LINE_BREAK_OR_CONTROL = /[\p{Cc}\p{Cs}\u2028\u2029]/u;
const [SPACE, TILDE] = [0x20, 0x7e];

/** Nearly every name is short and plain ASCII, which this tells sooner than any pattern. */
function isPlainLine(text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < SPACE || code > TILDE) return false;
  }
  return text.charCodeAt(0) > SPACE;
}

interface Format {
  /** The words that tell a client what is allowed. */
  allowed: string;
  test(text: string): boolean;
  /** What stands for it in a schema that another program's validator reads. */
  pattern?: string;
}

const matching = (pattern: RegExp, allowed: string): Format => ({
  allowed,
  test: (text) => pattern.test(text),
  pattern: pattern.source,
});

/** Our string formats. */
export const formats = {
  line: {
    allowed: 'one line of well-formed text that is not blank',
    test: (text: string) => isPlainLine(text) || (!LINE_BREAK_OR_CONTROL.test(text) && text.trim() !== ''),
    pattern: String.raw`^(?!\s*$)[^\x00-\x1f\x7f-\x9f\u2028\u2029]*$`,
  },
  // PostgreSQL can store neither U+0000 nor half of a surrogate pair.
  text: {
    allowed: 'well-formed text without U+0000',
    test: (text: string) => text.isWellFormed() && !text.includes('\0'),
    pattern: String.raw`^[^\x00]*$`,
  },
  id: matching(/^[\w-]+$/, 'made of letters, digits, "-" and "_"'),
  dice: matching(DICE, 'dice notation: a sum of NdS, d%, NdF and whole numbers below a million, such as "2d6+1"'),
  // TypeBox also takes a time zone's name in brackets, which `Date` cannot read.
  'date-time': {
    allowed: 'a date and time such as "2027-01-04T19:30:00Z"',
    test: (text: string) => IsDateTime(text) && !text.includes('['),
  },
  sha256: matching(/^[0-9a-f]{64}$/, '64 lower-case hex digits'),
  fraction: matching(/^-?\d+\/[1-9]\d*$/, 'a fraction such as "7/15"'),
} satisfies Record<string, Format>;

export const formatOf = ({ format }: JsonSchema): Format | undefined => formats[format as keyof typeof formats];
