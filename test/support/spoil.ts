// Seeded ways to spoil a request that would have worked.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { sha256 } from '../../src/campaign/digest.js';
import { canonicalJson } from '../../src/rules/canonical-json.js';
import { encoded, exampleParameters, filledPath } from './operations.js';

const NAMES = ['__proto__', 'constructor', 'prototype', 'toString', 'hasOwnProperty', 'valueOf'];
const TEXTS = [
  ...NAMES,
  ...[
    '',
    ' ',
    '\0',
    'a\0b',
    '\ud800',
    'a\udc00',
    '\u{1f52e}'.repeat(99),
    '\ufdfa'.repeat(100),
    '\u0301',
    '\n',
    '\u2028',
  ],
  ...["'; drop table entries; --", '{"a",NULL}\\', 'NULL', '%', '=1+1', 'x'.repeat(101), 'x'.repeat(5000)],
  ...[
    '999999999999d6',
    '1d999999999999',
    '1000d1000',
    '0d0',
    '-1',
    '1e309',
    'NaN',
    '0x10',
    '9'.repeat(30),
    '2147483648',
  ],
  ...['0000-01-01T00:00:00Z', '2016-12-31T23:59:60Z', '9999-12-31T23:59:59-23:59', 'asc-999999999999999', 'desc-0'],
];
const NUMBERS = [
  '0',
  '-0',
  '-1',
  '1',
  '0.5',
  '20',
  '100',
  '1000',
  '1e6',
  '1e-320',
  '2147483648',
  '9007199254740993',
  '1e308',
  '1e999',
  '-1e999',
];
const nested = (open, close, depth) => `${open.repeat(depth)}1${close.repeat(depth)}`;

/** As JSON text, since some of them cannot be written from a value. */
const VALUES = [
  ...TEXTS.map((text) => JSON.stringify(text)),
  ...NUMBERS,
  ...NUMBERS,
  ...[
    'null',
    'true',
    'false',
    '[]',
    '{}',
    '[null]',
    '[[]]',
    '{"":{}}',
    '{"\\u0000":1}',
    '{"\\ud800":1}',
    '{"toString":1}',
  ],
  ...[
    '{"__proto__":{"polluted":true}}',
    '{"constructor":{"prototype":{"polluted":true}}}',
    '{"toJSON":1,"valueOf":null}',
  ],
  ...[60, 20_000].flatMap((depth) => [nested('[', ']', depth), nested('{"a":', '}', depth)]),
  `[${'1,'.repeat(5000)}1]`,
];
const FIELDS = [
  ...NAMES,
  '',
  '\0',
  '\ud800',
  'dice',
  'note',
  'modifiers',
  'options',
  'tables',
  'customSpells',
  'conditions',
  'hp',
  'spell',
];
const ESCAPES = ['%', '%00', '%zz', '%ff', '%ed%a0%80', '%c0%af', '..', '%2e%2e%2f', '', '*', ':id', ';'];
const HEADERS = [
  'idempotency-key',
  'if-match',
  'last-event-id',
  'on-behalf-of',
  'authorization',
  'accept',
  'origin',
  'content-encoding',
];
const HEADER_VALUES = [
  '',
  '"',
  '""',
  '*',
  'W/',
  ',,',
  '\xff\xfe',
  '\x85',
  '\t',
  'Bearer',
  'Bearer cw..',
  'gzip',
  ...TEXTS.filter((text) => /^[ -~]+$/.test(text)),
];
const TYPES = [
  ...[
    '',
    'json',
    '*/*',
    'text/plain',
    'text/csv',
    'application/json',
    'application/x-ndjson',
    'application/merge-patch+json',
  ],
  ...[
    'multipart/form-data',
    'application/json;',
    'application/json; charset=utf-16',
    'text/csv; charset=utf-16le',
    'text/csv; charset=latin1',
  ],
  ...['application/json; charset="', 'application/x-ndjson; charset=klingon', '__proto__', 'constructor'],
];
const HOLE = '<the spoiled value>';

function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

export function spoiler(seed) {
  const generator = xoroshiro128plus(seed);
  const below = (count) => uniformInt(generator, 0, count - 1);
  const pick = (list) => list[below(list.length)];
  const urlText = () => (below(4) ? encodeURIComponent(pick(TEXTS).toWellFormed()) : pick(ESCAPES));

  /** Replaces, removes or adds one value. Half the replacements keep its type, to get past the schema. */
  function json(example) {
    const root = { value: structuredClone(example) };
    const [parent, key] = pick(placesIn(root));
    const old = parent[key];
    let value = pick(VALUES);
    const way = below(10);
    if (way === 0) delete parent[key];
    else if (way === 1 || (way < 5 && typeof old === 'object'))
      Object.defineProperty(old && typeof old === 'object' ? old : parent, pick(FIELDS), {
        value: HOLE,
        enumerable: true,
      });
    else parent[key] = HOLE;
    if (way > 5 && typeof old === 'number') value = pick(NUMBERS);
    if (way > 5 && typeof old === 'string') value = JSON.stringify(pick(TEXTS));
    return (JSON.stringify(root.value) ?? '').replace(`"${HOLE}"`, () => value);
  }

  function bytes(text) {
    const whole = Buffer.from(text);
    const at = below(whole.length + 1);
    const inserted = pick([
      Buffer.from([below(256)]),
      Buffer.from([0xed, 0xa0, 0x80]),
      Buffer.from(pick([...TEXTS, '"', ','])),
    ]);
    return Buffer.concat([whole.subarray(0, at), ...(below(4) ? [inserted, whole.subarray(at + below(3))] : [])]);
  }

  /** A request for an operation, with one part spoiled. */
  function request(operation, campaignId, headers) {
    const path = encoded(exampleParameters(operation, 'path', campaignId));
    const query = encoded(exampleParameters(operation, 'query', campaignId));
    const { type, example } = operation.bodies.length
      ? pick(operation.bodies)
      : { type: undefined, example: undefined };
    const sent = { ...headers, ...(type && { 'content-type': type }) };
    let payload = typeof example === 'object' ? JSON.stringify(example) : example;
    const queryNames = operation.parameters.filter((each) => each.in === 'query').map(({ name }) => name);
    const ways = {
      path: () => (path[pick([...Object.keys(path), 'none'])] = urlText()),
      query: () =>
        (query[queryNames.length && below(5) ? pick(queryNames) : `${urlText()}=1&limit=1&limit`] = urlText()),
      header: () => (sent[pick(HEADERS)] = pick(HEADER_VALUES)),
      type: () => (sent['content-type'] = pick(TYPES)),
      // A changed byte could make a webhook's address into that of a real host.
      bytes: () => (payload = example?.url ? json(example) : bytes(payload ?? '{}')),
      value: () => (payload = typeof example === 'object' ? json(example) : bytes(payload)),
    };
    const likely = type ? Array(10).fill('value') : queryNames.map(() => 'query');
    ways[pick([...Object.keys(ways).filter((way) => type || way !== 'value'), ...likely])]();
    const search = Object.entries(query).map((pair) => pair.join('='));
    return {
      method: operation.method,
      path: `${filledPath(operation.path, path)}?${search.join('&')}`,
      headers: sent,
      payload,
    };
  }

  /** An export with one line spoiled. Mostly its chain is then made good again, so that the replay has to find the fault. */
  function exportFile(text) {
    const lines = text.trimEnd().split('\n');
    const at = below(lines.length);
    if (below(10) === 0) return bytes(text);
    lines[at] = json(JSON.parse(lines[at]));
    if (below(5) && lines[at].length < 20_000) rechain(lines, at);
    return lines.join('\n');
  }
  return { pick, request, exportFile };
}

function rechain(lines, from) {
  if (from === 0 || from === lines.length - 1) return;
  let head: string;
  for (let index = from; index < lines.length - 1; index++) {
    const { hash, ...entry } = { ...JSON.parse(lines[index] || '{}'), ...(head && { prevHash: head }) };
    head = sha256(canonicalJson(entry));
    lines[index] = JSON.stringify({ ...entry, hash: head });
  }
  lines[lines.length - 1] = JSON.stringify({ count: lines.length - 2, head });
}
