// Foundry's rich text as plain text.
import { compile } from 'html-to-text';
import { withoutControls } from '../faults.js';
import { type Enriched, linkText } from './foundry-links.js';
import { inlineRollText } from './foundry-rolls.js';

/** The HTML parser's work grows with the square of the nesting, so a row's tags are counted first. */
export const MAX_TAGS = 1000;

export const hasTooManyTags = (html: string): boolean => html.split('<', MAX_TAGS + 2).length > MAX_TAGS + 1;

const ownLine = { leadingLineBreaks: 1, trailingLineBreaks: 1 };
const BLOCKS = ['p', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'blockquote', 'table', 'tr', 'hr'];
const fromHtml = compile({
  wordwrap: false,
  whitespaceCharacters: ' \t\r\n\f\u200b\u00a0',
  limits: { maxDepth: 40, ellipsis: '[nested too deeply to read]' },
  selectors: [
    ...BLOCKS.map((selector) => ({ selector, format: 'block', options: ownLine })),
    ...['td', 'th'].map((selector) => ({ selector, format: 'inlineSurround', options: { suffix: ' ' } })),
    ...['img', 'script', 'style'].map((selector) => ({ selector, format: 'skip' })),
    { selector: 'a', format: 'inline' },
    { selector: 'ul', options: { ...ownLine, itemPrefix: '- ' } },
    { selector: 'ol', format: 'orderedList', options: ownLine },
  ],
});

const MARKUP = /<\/?[a-z][a-z\d]{0,12}[\s/>]|<!--|&#?\w{1,30};/i;
const BRACKETED = String.raw`((?:[^[\]]|\[[^[\]]{0,100}\]){0,300})`;
const LABEL = String.raw`(?:\{([^{}]{0,300})\})?`;
const LINK = new RegExp(String.raw`[@&]([A-Za-z]{1,30})\[${BRACKETED}\]${LABEL}`, 'g');
const INLINE_ROLL = new RegExp(String.raw`\[\[${BRACKETED}\]\]${LABEL}`, 'g');
/** An enricher that was too long or too deep to match, or a formula that reads an actor's sheet. */
const LEFT_OVER = /[@&][A-Za-z]{1,30}\[|\[\[\/|(?<!\p{L}{2})@[a-z]/u;

export function plainText(html: string): Enriched {
  let unread = false;
  const text = (MARKUP.test(html) ? fromHtml(html) : html)
    .replace(LINK, (_link, kind: string, target: string, label?: string) => {
      const link = linkText(kind, target, label);
      unread ||= link.unread;
      return link.text;
    })
    .replace(INLINE_ROLL, (_roll, command: string, label?: string) => inlineRollText(command, label));
  return { text: withoutControls(text).trim(), unread: unread || LEFT_OVER.test(text) };
}
