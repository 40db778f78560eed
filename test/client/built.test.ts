import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { promisify } from 'node:util';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { rulesets } from '../../src/rules/rulesets/index.js';
import { partsOf } from '../support/bundled.js';
import { ADMIN_KEY, useService } from '../support/service.js';

const service = useService();
const EVENING = 'examples/evening.ts';

it('imports only its own code and two small libraries', async () => {
  const { files, packages } = await partsOf('dist/src/client/index.js');
  expect(packages).toEqual(new Set(['eventsource-parser', 'openapi-fetch']));
  expect(files.reduce((bytes, file) => bytes + statSync(file).size, 0)).toBeLessThan(30_000);
});

it('plays an evening in each ruleset', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', EVENING, service.url], {
    env: { ...process.env, ADMIN_KEY },
  });
  expect(stdout).toMatch(/The audit of campaign \S+ passes/);
  const [, campaignId] = /campaign (\S+)/.exec(stdout);
  const { body } = await service.admin.get(`/v1/campaigns/${campaignId}/log?afterSeq=0`).expect(200);
  const played = body.items.map(({ ruleset, action }) => `${ruleset} ${action}`);
  const steps = rulesets.flatMap(({ id }) =>
    ['create-caster', 'cast', 'pass-time', 'undo'].map((step) => `${id} ${step}`),
  );
  expect(played).toEqual(expect.arrayContaining([...steps, 'evisath force']));
});

it('types the evening with no `any` and no assertion', () => {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const paths = { 'castwright/client': [`${process.cwd()}/src/client/index.ts`] };
  const program = ts.createProgram([EVENING], { ...options, paths });
  const evening = program.getSourceFile(EVENING);
  expect(ts.getPreEmitDiagnostics(program, evening).map(({ messageText }) => messageText)).toEqual([]);

  const checker = program.getTypeChecker();
  const isAny = (node) => ts.isIdentifier(node) && checker.getTypeAtLocation(node).flags & ts.TypeFlags.Any;
  const untyped = [];
  function visit(node) {
    if (ts.isAssertionExpression(node) || ts.isNonNullExpression(node) || isAny(node)) untyped.push(node.getText());
    if (!ts.isImportDeclaration(node)) node.forEachChild(visit);
  }
  visit(evening);
  expect(untyped).toEqual([]);
});
