// The Markdown parser, and the plain text of a cell or a line.
import MarkdownIt, { type StateInline, type Token } from 'markdown-it';
import { withoutControls } from '../faults.js';

/** Asterisks that multiply. Beside a script without spaces, such as Chinese, they are emphasis. */
const TIMES = [
  // "2d4*5", "(1d4+1)*level"
  /(?<=[\p{N})\]%])\*(?=[\p{LC}\p{N}([])/u,
  // "level*2", "level*(1d4)" and "level*STR", but not "*fireball*s" or "*fireball*(3rd level)"
  /(?<=[\p{LC}`])\*(?=\p{N}|\p{Lu}{2}|[([]{1,2}d?\d(?!st|nd|rd|th))/u,
  /(?<=\d)\*+(?=\d)/u,
];

/** A roll with a remark after it, as in "[[1d4]](cold)", has the shape of a link. */
const ROLL = /\[\[\d{0,4}d\d[^[\]]{0,100}\]\](?=\()/;
const DICE_MARKS = new RegExp([...TIMES, ROLL].map(({ source }) => source).join('|'), 'uy');

/** Markdown would take these marks for its own, and make "2d45" of "2d4*5". */
function keepDice(state: StateInline, silent: boolean): boolean {
  DICE_MARKS.lastIndex = state.pos;
  const [signs] = DICE_MARKS.exec(state.src) ?? [];
  if (!signs) return false;
  if (!silent) state.pending += signs;
  state.pos += signs.length;
  return true;
}

export const markdown = new MarkdownIt({ html: true });
markdown.inline.ruler.before('emphasis', 'dice', keepDice);

/** Other words in angle brackets, such as "<caster level>", are the author's text. */
const TAG = /^<\/?(?:!--|(?:[abipsu]|abbr|code|del|div|em|font|img|ins|kbd|li|mark|[ou]l|small|span|strong|su[bp])\b)/i;

function plain({ type, content }: Token): string {
  if (type === 'html_inline') return /^<br\b/i.test(content) ? '\n' : TAG.test(content) ? '' : content;
  return type === 'softbreak' ? ' ' : type === 'hardbreak' ? '\n' : content;
}

/** Without a sign in place of its tag, "1d6<sup>2</sup>" would be "1d62". */
const raisesDigit = (tokens: Token[], at: number) =>
  /^<sup>$/i.test(tokens[at]?.content ?? '') &&
  /^\d\d$/.test(`${tokens[at - 1]?.content.at(-1)}${tokens[at + 1]?.content.at(0)}`);

/** What is struck out is left out. */
export function textOf({ children }: Token): string {
  const tokens = children ?? [];
  let [text, struck] = ['', 0];
  for (const [at, token] of tokens.entries()) {
    if (token.tag === 's') struck += token.nesting;
    else if (!struck) text += raisesDigit(tokens, at) ? '^' : plain(token);
  }
  return withoutControls(text).trim();
}
