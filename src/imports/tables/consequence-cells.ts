// The columns Condition, Damage, Modifier and Duration as what a row does to the caster.
import { Consequence, MAX_CONSEQUENCES, type RolledDuration, TIME_UNITS } from '../../../schemas/consequence.js';
import { faultsOfRow } from '../../rules/engine/consequence-checks.js';
import { clipped } from '../../rules/engine/words.js';
import { formats } from '../../rules/validation/formats.js';
import { faultFinder } from '../../rules/validation/validate.js';
import { headerKey } from '../files/grid.js';
import { isBlank, plain } from '../spells/cell-text.js';
import { withoutDamageKinds } from '../spells/damage-cells.js';
import { unitOf } from '../spells/measure-cells.js';

const HEADERS = {
  condition: /^conditions?$/,
  damage: /^damage$/,
  modifier: /^modifier$/,
  duration: /^duration$/,
  save: /^(?:saves?|savingthrow|dc)$/,
  target: /^target$/,
};

export type ConsequenceColumns = Record<keyof typeof HEADERS, number | undefined>;

export function consequenceColumns(labels: string[], details: number[]): ConsequenceColumns {
  const find = (header: RegExp) => details.find((column) => header.test(headerKey(labels[column] ?? '')));
  return Object.fromEntries(
    Object.entries(HEADERS).map(([name, header]) => [name, find(header)]),
  ) as ConsequenceColumns;
}

const MAX_CELL = 150;
const MAX_LABEL = 60;
/** A bare "per level" could be the caster's or the spell's, so it is not read. */
const PER_SPELL_LEVEL = /(?: ?\/ ?| per | a | [x×] )(?:spell level|level of the spell)/;
const FOR_GOOD = /^(?:permanent(?:ly)?|for ?ever|for good|until (?:cured|removed|dispelled))$/;
/** A modifier here is one to casting. "−2 to AC" and "−2 Strength" are something else. */
const NOT_TO_CASTING =
  /\b(?:to|on|vs|ac|hp|attacks?|saves?|speed|str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma)\b/i;

const faultsOf = faultFinder(Consequence);

const areSound = (consequences: Consequence[]) =>
  consequences.length <= MAX_CONSEQUENCES / 2 &&
  !consequences.some((each) => faultsOf(each)) &&
  !faultsOfRow({ consequences }).length;

const isNone = (text: string) => isBlank(text) || /^(?:none|no|[-+]?0)$/.test(text);

function amountOf(written: string, perSpellLevel: boolean) {
  const text = written.replace(/^\[\[(.*)\]\]$/, '$1');
  if (!formats.dice.test(text) || /^-|^\d+ ?- ?\d+$/.test(text)) return undefined;
  return { amount: text.replaceAll(' ', ''), ...(perSpellLevel && { perSpellLevel }) };
}

function readDuration(text: string): RolledDuration | undefined {
  const [, written = '', word = ''] = /^(.*[\d\]]) ?([a-z]+)\.?$/.exec(text.replace(PER_SPELL_LEVEL, '')) ?? [];
  const unit = TIME_UNITS.find((name) => name === unitOf(word) || name === word || name === `${word}s`);
  const amount = amountOf(written, PER_SPELL_LEVEL.test(text));
  return unit && amount && { ...amount, unit };
}

/** One or two words name a condition. More are a sentence. */
function readConditions(text: string): Consequence[] | undefined {
  const names = text.replace(/\.$/, '').split(/ ?[,;&] ?(?:and )?| and /);
  if (!names.every((name) => /^\p{L}+(?:[- ]\p{L}+)?$/u.test(name))) return undefined;
  return names.map((name) => ({ kind: 'condition', id: name.replace(' ', '-') }));
}

function readDamage(text: string): Consequence[] | undefined {
  const amount = amountOf(withoutDamageKinds(text).replace(PER_SPELL_LEVEL, ''), PER_SPELL_LEVEL.test(text));
  return amount && [{ kind: 'damage', ...amount }];
}

/** "−2", "Headache −2" or "−2 (Headache)". Without a label it takes the start of the row's text. */
function readModifier(cell: string, rowText: string): Consequence[] | undefined {
  const written = cell
    .replace(/[\p{Pd}−](?= ?\d)/gu, '-')
    .replace(/ (?:to|on) (?:spell ?)?cast(?:s|ing)?(?: checks| rolls)?\b/i, '');
  const [, before = '', value, after = ''] =
    /^([^\d+]*?)([-+]? ?\d{1,3})(?:\.0)?(?![\p{L}\d%])(\D*)$/u.exec(written) ?? [];
  const label = `${before} ${after}`.replace(/[():,]/g, '').trim();
  if (!value || NOT_TO_CASTING.test(label)) return undefined;
  const shown = clipped(label || rowText.slice(0, 2 * MAX_LABEL) || 'Mishap', MAX_LABEL).replace(/\s+/g, ' ');
  return [{ kind: 'modifier', label: shown, value: Number(value.replace(' ', '')) }];
}

/**
 * What a row's cells do to the caster, and the columns that said so. A cell that cannot be read exactly, or whose
 * duration cannot, does nothing and stays in the text: `unread` is then true.
 */
export function readConsequences(cells: string[], columns: ConsequenceColumns, rowText: string) {
  const cellOf = (name: keyof typeof HEADERS) => cells[columns[name] ?? -1] ?? '';
  const textOf = (name: keyof typeof HEADERS) => (cellOf(name).length > MAX_CELL ? '?' : plain(cellOf(name)));
  const read = { consequences: [] as Consequence[], applied: [] as (number | undefined)[], unread: false };
  if (!/^(?:(?:the )?caster|self|you|)$/.test(textOf('target'))) return read;
  const duration = readDuration(textOf('duration'));
  const isTimed = duration || isBlank(textOf('duration')) || FOR_GOOD.test(textOf('duration'));
  const save = !isNone(textOf('save')) && {
    if: `the caster fails the save (${clipped(cellOf('save'), MAX_CELL).replace(/\s+/g, ' ')})`,
  };
  const readers = {
    condition: (text: string) => (isTimed ? readConditions(text) : undefined),
    damage: readDamage,
    modifier: (text: string) => (isTimed && text !== '?' ? readModifier(cellOf('modifier'), rowText) : undefined),
  };
  for (const name of ['condition', 'damage', 'modifier'] as const) {
    if (isNone(textOf(name))) continue;
    const lasts = name !== 'damage' && duration;
    const made = readers[name](textOf(name))?.map((each) => ({ ...each, ...(lasts && { duration }), ...save }));
    if (!made || !areSound(made)) read.unread = true;
    else {
      read.consequences.push(...made);
      read.applied.push(columns[name], lasts ? columns.duration : undefined);
    }
  }
  return read;
}
