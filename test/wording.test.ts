// What players and GMs are told is in their words, not in the program's.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { requireMayKeepSheets, requireMaySend } from '../src/campaign/permissions.js';
import { rulesets as library } from '../src/rules/index.js';
import { rulesets } from '../src/rules/rulesets/index.js';

const PROGRAM_WORDS = /\b[a-z]+[A-Z]\w*|\b[a-z]{2,}\.[a-z]{2,}|"[a-z][\w.-]*"|\bSend\b|; got\b|[A-Z]\w+-[A-Z]\w+/;
const GENDERED = /.{0,40}\b(he|his|him|himself)\b.{0,40}/gi;

/** The text of each `detail` in the source, without what is filled in. */
function writtenDetails(path) {
  const source = readFileSync(path, 'utf8');
  if (!/\b(refuse|forbidden)\(/.test(source)) return [];
  const details = [];
  function visit(node, isDetail) {
    if (isDetail && (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node))) details.push(node.text);
    const callee = ts.isCallExpression(node) && ts.isIdentifier(node.expression) ? node.expression.text : '';
    const detail = { refuse: node.arguments?.[1], forbidden: node.arguments?.[0] }[callee];
    const isNamedDetail = ts.isVariableDeclaration(node) && node.name.text === 'detail';
    ts.forEachChild(node, (child) => visit(child, isDetail || isNamedDetail || child === detail));
  }
  visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest), false);
  return details;
}

function problemOf(attempt) {
  try {
    attempt();
  } catch (error) {
    return { detail: error.message, field: error.field ?? error.extensions?.field };
  }
}

describe("a refusal's detail", () => {
  it('names no field, setting or header anywhere in the source', () => {
    const files = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('.ts'));
    const details = files.flatMap((path) => writtenDetails(`src/${path}`));
    expect(details.length).toBeGreaterThan(100);
    expect(details.filter((text) => PROGRAM_WORDS.test(text))).toEqual([]);
  });

  it.each([
    ['arduin', { sheet: { manaSpent: 56 } }, 'overdraw', 'Rest first, or overdraw to cast anyway.'],
    ['arduin', { dice: { check: [21] } }, 'dice.check', 'The check roll has a 21'],
    ['arduin', { rollMissing: false }, 'dice.check', 'Throw 1d20 for the check roll.'],
    ['arduin', { dice: { consequence: [1] } }, 'dice.check', 'Dice for the consequence roll'],
    ['spellcraft', { spell: { name: 'Zap', level: 1 } }, 'school', 'the school of Zap'],
    ['okeefe', { options: { multipleSpells: false }, sameRound: true }, 'multipleSpells', 'rule for multiple spells'],
  ])('in %s, for %j, leaves "%s" to `field`', (id, { sheet, ...input }, field, words) => {
    const body = {
      spell: 'Fireball',
      ...input,
      sheet: { ...rulesets.find((each) => each.id === id).example.sheet, ...sheet },
    };
    const problem = problemOf(() => library[id].act('cast', body));
    expect(problem).toEqual({ detail: expect.stringContaining(words), field });
    expect(problem.detail).not.toMatch(PROGRAM_WORDS);
  });

  it('leaves the setting that a player lacks to `field`', () => {
    const player = { role: 'player', userId: 'ann' };
    const send = (action, input) => () => {
      const operation = rulesets[0].operation(action);
      requireMaySend(player, () => false, operation, operation.readInput(input));
    };
    const attempts = [
      send('cast', { spell: 'Web', dice: { check: [20] } }),
      send('cast', { spell: { name: 'Zap', level: 1 } }),
      send('pass-time', { hours: 8 }),
      () => requireMayKeepSheets(player, () => false),
    ];
    expect(attempts.map((attempt) => problemOf(attempt).field)).toEqual([
      'playersMaySupplyDice',
      'playersMayAdjudicate',
      'playersMayEditSheets',
      'playersMayEditSheets',
    ]);
  });
});

it.each(Object.keys(library))('calls nobody "he" in the description of %s', (id) => {
  expect(JSON.stringify(library[id].describe()).match(GENDERED)).toBeNull();
});
