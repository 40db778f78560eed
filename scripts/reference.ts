// The reference half of a ruleset's docs page, from the same definition that the API serves.
import { type JsonSchema, keywordsOf, type TProperties } from '../schemas/build.js';
import { castFields, commonSheetFields } from '../schemas/sheet.js';
import type { Ruleset } from '../src/rules/engine/ruleset.js';
import { timeFields } from '../src/rules/engine/time.js';

export const MARKER = '<!-- The rest of this page is generated: npm run generate -->';

const code = (value: unknown) => `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``;
const codes = (values: readonly unknown[]) => values.map(code).join(', ');

const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');

function defaultOf(field: JsonSchema, required: boolean): string {
  if ('default' in field) return code(field.default);
  return field['x-default'] ? `its ${code(field['x-default'])}` : required ? 'required' : '';
}

/** Shapes that other pages describe. */
const DESCRIBED_ELSEWHERE = new Set(['Spell', 'SpellRef', 'Condition', 'StandingModifier', 'Modifier']);

function fieldRows(fields: TProperties, required: readonly string[] | undefined, prefix = ''): string[][] {
  return Object.entries(fields).flatMap(([name, shape]) => {
    const field = keywordsOf(shape);
    const inner = field.items ?? field;
    const choices = inner.enum && inner['x-component'] !== 'School' ? ` One of ${codes(inner.enum)}.` : '';
    const isRequired = required ? required.includes(name) : !('~optional' in shape);
    const row = [code(prefix + name), defaultOf(field, isRequired), `${field.description}${choices}`];
    if (!inner.properties || DESCRIBED_ELSEWHERE.has(inner['x-component'] ?? '') || 'abjuration' in inner.properties)
      return [row];
    return [row, ...fieldRows(inner.properties, inner.required, `${prefix}${name}${field.items ? '[]' : ''}.`)];
  });
}

function fieldTable(heading: string, fields: TProperties, common: TProperties = {}): string {
  const own = Object.fromEntries(Object.entries(fields).filter(([name, field]) => common[name] !== field));
  return Object.keys(own).length ? table([heading, 'Default', 'Meaning'], fieldRows(own, undefined)) : '';
}

function actionSections({ operations }: Ruleset): string[] {
  return [...operations.values()]
    .filter(({ id }) => id !== 'adjust')
    .flatMap(({ id, action, outcomes }) => {
      const rolls = [...Object.keys(action.rolls ?? {}), ...(action.tables ?? [])];
      return [
        `### ${code(id)}`,
        `${action.description}${outcomes.length > 1 ? ` Outcomes: ${codes(outcomes)}.` : ''}${rolls.length ? ` Rolls: ${codes(rolls)}.` : ''}`,
        fieldTable('Input', action.input, id === 'cast' ? castFields : timeFields),
      ];
    });
}

function tableSections({ standIns }: Ruleset): string[] {
  if (!standIns) return [];
  return [
    '## Stand-in tables',
    'This project wrote these tables. A campaign can [replace any of them](../house-rules.md#tables).',
    ...Object.entries(standIns).flatMap(
      ([
        id,
        {
          description,
          table: { dice, rows },
        },
      ]) => [
        `### ${code(id)}`,
        description,
        table(
          [dice, 'Result'],
          rows.map(({ from, to, text, roll }) => [
            from === to ? `${from}` : `${from}–${to}`,
            roll ? `${text} Then ${code(roll)}.` : text,
          ]),
        ),
      ],
    ),
  ];
}

export const referenceOf = (ruleset: Ruleset): string =>
  `${[
    MARKER,
    '## Sheet fields',
    'Besides `conditions` and `modifiers`, which [every ruleset has](../playing.md).',
    fieldTable('Field', ruleset.schemas.sheet.properties, commonSheetFields),
    '## Actions',
    'Besides `adjust`, and the inputs that [every cast and every `pass-time` takes](../playing.md).',
    ...actionSections(ruleset),
    '## Options',
    fieldTable('Option', ruleset.schemas.options.properties),
    '## Rulings',
    Object.entries(ruleset.rulings)
      .map(([id, text]) => `- **${id}.** ${text}`)
      .join('\n'),
    ...tableSections(ruleset),
  ]
    .filter(Boolean)
    .join('\n\n')}\n`;
