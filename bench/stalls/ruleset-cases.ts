// Every route of every ruleset, in the calculator and stored, with inputs grown from its own schemas and examples.
import { calculatorFields } from '../../src/rules/calculator/calculate.js';
import { calculatorOf } from '../../src/rules/calculator/calculator.js';
import type { Operation } from '../../src/rules/engine/operation.js';
import type { Ruleset } from '../../src/rules/engine/ruleset.js';
import { rulesets } from '../../src/rules/rulesets/index.js';
import { type Fields, type Grower, growerOf, KIB, MIB, times, type Writer } from './largest.js';
import type { Trial } from './trial.js';

/** A little under 512 KiB, to leave room for what a case adds. */
const SHEET_BYTES = 500 * KIB;
const BODY_BYTES = MIB - KIB;
const MAX_STEPS = 200;

const known = new Map<Operation, { sheet: Grower; input: Grower; everyInput: Grower }>();

/** The largest sheet and inputs with which the action is still played, and the largest inputs of all. */
function growersOf(ruleset: Ruleset, operation: Operation) {
  const found = known.get(operation);
  if (found) return found;
  const { example } = operation.action;
  const play = (body: Fields) => calculatorOf(ruleset).act(operation.id, structuredClone(body));
  const [usualSheet, usualInput] = [{ ...ruleset.example.sheet, ...example.sheet }, example.input as Fields];
  const growers = {
    sheet: growerOf(ruleset.schemas.sheet.properties, usualSheet, (sheet) => play({ ...usualInput, sheet })),
    input: growerOf(operation.fields, usualInput, (input) => play({ ...input, sheet: usualSheet })),
    everyInput: growerOf(operation.fields, usualInput),
  };
  known.set(operation, growers);
  return growers;
}

export const largestSheet = (ruleset: Ruleset, writer: Writer, action = 'cast'): Fields =>
  writer.within(SHEET_BYTES, (each) => ({
    ...ruleset.readSheet(structuredClone(growersOf(ruleset, ruleset.operation(action)).sheet(each))),
  }));

/** `adjust` adds to lists that are full on the largest sheet. */
const mayOverflow = ({ id }: Operation) => ({ mayBeRefused: id === 'adjust' });

export async function calculatorCases(trial: Trial, writer: Writer): Promise<void> {
  for (const ruleset of rulesets) {
    const url = `/v1/rulesets/${ruleset.id}`;
    await trial.send('Descriptions and searches', `GET ${url}`);
    await trial.send('Descriptions and searches', `GET ${url}/spells?limit=1000&q=${encodeURI(writer.text())}`);

    for (const operation of ruleset.operations.values()) {
      const { sheet, input, everyInput } = growersOf(ruleset, operation);
      const bodyOf = (grow: Grower) => writer.within(BODY_BYTES, (each) => ({ ...grow(each), sheet: sheet(each) }));
      const [body, fullest] = [bodyOf(input), bodyOf(everyInput)];
      const request = `POST ${url}/${operation.id}`;
      await trial.send('Calculator: an action', request, body, mayOverflow(operation));
      if (JSON.stringify(input(writer)).length < JSON.stringify(everyInput(writer)).length - 100)
        await trial.send('Calculator: an action', request, fullest, { mayBeRefused: true });
      if (operation.hasPreview) await trial.send('Calculator: a preview', `${request}/preview`, bodyOf(input));
    }

    const cast = ruleset.operation('cast');
    const { sheet } = growersOf(ruleset, cast);
    const { customSpells } = calculatorFields(ruleset);
    const withSpells = growerOf({ customSpells }, {});
    const largest = () => writer.within(BODY_BYTES - 20 * KIB, (each) => ({ ...withSpells(each), sheet: sheet(each) }));
    const steps = times(MAX_STEPS, () => ({ action: 'cast', input: cast.action.example.input }));
    await trial.send('Calculator: a cast with 5,000 spells', `POST ${url}/cast`, {
      ...largest(),
      ...cast.action.example.input,
    });
    await trial.send('Calculator: pools', `POST ${url}/pools`, largest());
    await trial.send('Calculator: a menu', `POST ${url}/menu`, largest());
    await trial.send('A simulation', `POST ${url}/simulate`, { ...largest(), steps, runs: 1 });
  }
}

async function storedActions(trial: Trial, writer: Writer, casters: string, ruleset: Ruleset): Promise<void> {
  for (const operation of ruleset.operations.values()) {
    const sheet = largestSheet(ruleset, writer, operation.id);
    const { url } = await trial.send('Creating or editing a caster', `POST ${casters}`, { name: writer.text(), sheet });
    const { input } = growersOf(ruleset, operation);
    const body = () => writer.within(BODY_BYTES, (each) => ({ ...input(each), note: each.text(2000) }));
    if (operation.hasPreview) await trial.send('Stored: a preview', `POST ${url}/${operation.id}/preview`, body());
    await trial.send('Stored: an action', `POST ${url}/${operation.id}`, body(), mayOverflow(operation));
  }
}

export async function storedCases(trial: Trial, writer: Writer): Promise<void> {
  for (const ruleset of rulesets) {
    const campaign = await trial.campaign();
    const casters = `${campaign.url}/casters/${ruleset.id}`;
    await storedActions(trial, writer, casters, ruleset);

    const largest = () => ({
      name: writer.text(),
      meta: { a: writer.text(5000) },
      sheet: largestSheet(ruleset, writer),
    });
    const { id, url } = await trial.prepare(`POST ${casters}`, { name: 'Small', sheet: ruleset.example.sheet });
    await trial.send('Creating or editing a caster', `PATCH ${url}`, largest());
    await trial.send('Reading a caster', `GET ${url}`);
    await trial.send('Reading a caster', `GET ${campaign.url}/casters/${id}`);
    await trial.send("A caster's spells or menu", `GET ${url}/spells?limit=1000`);
    await trial.send("A caster's spells or menu", `POST ${url}/menu`, {});
    const steps = times(MAX_STEPS, () => ({ action: 'cast', input: ruleset.operation('cast').action.example.input }));
    await trial.send('A simulation', `POST ${url}/simulate`, { steps, runs: 1 });
    await trial.send('An undo', `POST ${url}/undo`, { note: writer.text(2000) });
    await trial.send('Deleting a caster or a campaign', `DELETE ${url}`);

    const options = `${campaign.url}/rulesets/${ruleset.id}/options`;
    const grow = growerOf(ruleset.schemas.options.properties, {}, ruleset.readOptions);
    await trial.send('Options', `PATCH ${options}`, writer.within(BODY_BYTES, grow));
    await trial.send('Options', `GET ${options}`);
  }
}
