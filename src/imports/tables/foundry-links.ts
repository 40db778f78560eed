// Foundry's `@Kind[target]{label}`: links to documents, and the buttons that game systems add, such as Pathfinder's.
import { formats } from '../../rules/validation/formats.js';
import { rollParts, rollText } from './foundry-rolls.js';

/** `unread` says that some of its meaning is lost, or is still in Foundry's notation. */
export interface Enriched {
  text: string;
  unread: boolean;
}

const DOCUMENT = /^(?:UUID|Compendium|Embed|Actor|Item|Scene|JournalEntry|RollTable|Macro|Playlist|Cards)$/;
const WORDS = /^[\p{L} '’-]+$/u;

/** An id has sixteen letters and digits, but so has "Incomprehensible". */
const isId = (name: string) => /^[A-Za-z\d]{16}$/.test(name) && !/^[A-Z]?[a-z]+$/.test(name);

/** "reflex|dc:20|basic". The first setting needs no key, and a later one without a value is true. */
function settingsOf(target: string): Map<string, string> {
  return new Map(
    target.split('|').map((setting, at) => {
      const [key = '', value] = setting.split(':').map((part) => part.trim());
      return value === undefined && at === 0 ? ['type', key] : [key, value ?? 'true'];
    }),
  );
}

function check(target: string, label?: string): Enriched | undefined {
  const settings = settingsOf(target);
  const types = settings.get('type')?.split(/, ?/);
  if (!types?.every((type) => WORDS.test(type))) return undefined;
  const names = types.map((type) =>
    type.replaceAll('-', ' ').replace(/(?<=^| )\p{Ll}/gu, (first) => first.toUpperCase()),
  );
  const name = label || `${settings.get('basic') === 'true' ? 'basic ' : ''}${names.join(' or ')}`;
  const dc = settings.get('dc') ?? '';
  // Any other DC is looked up on an actor's sheet.
  if (!/^\d+$/.test(dc)) return { text: name, unread: ['dc', 'against', 'defense'].some((key) => settings.has(key)) };
  return { text: name.includes(dc) ? name : `DC ${dc} ${name}`, unread: false };
}

function damage(target: string, label?: string): Enriched | undefined {
  const [formulas = ''] = target.split('|');
  const parts = formulas.split(/(?<=\]),/).map(rollParts);
  if (!parts.every(([formula]) => formats.dice.test(formula))) return undefined;
  return { text: rollText(parts, label), unread: false };
}

function template(target: string, label?: string): Enriched | undefined {
  const settings = settingsOf(target);
  const [type = '', distance = ''] = [settings.get('type'), settings.get('distance')];
  if (!WORDS.test(type) || !/^\d+$/.test(distance)) return undefined;
  return { text: label || `${distance}-foot ${type}`, unread: false };
}

/** The name of a document that is linked by its id is not in the file, and nor is the text of an embedded one. */
function documentLink(kind: string, target: string, label?: string): Enriched {
  if (kind === 'Embed') return { text: label || '(unnamed link)', unread: true };
  const [path = ''] = target.split('#');
  const name = path.split(/\.(?! |$)/).at(-1) ?? '';
  const unread = !label && isId(name);
  return { text: unread ? '(unnamed link)' : label || name, unread };
}

const BUTTONS = new Map([
  ['Check', check],
  ['Damage', damage],
  ['Template', template],
]);

export function linkText(kind: string, target: string, label?: string): Enriched {
  if (DOCUMENT.test(kind)) return documentLink(kind, target, label);
  const button = BUTTONS.get(kind)?.(target, label);
  if (button) return button;
  const words = kind === 'Reference' ? target.replace(/^\w+=| \w+=\S*|"/g, '') : target;
  return { text: label || words, unread: !label && !WORDS.test(words) };
}
