// Requests that are slow by their shape more than by their size.
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { MAX_LIST } from '../../schemas/build.js';
import { MAX_CONDITIONS } from '../../schemas/sheet.js';
import { arduin } from '../../src/rules/rulesets/arduin/index.js';
import { spellcraft } from '../../src/rules/rulesets/spellcraft/index.js';
import { MIB, times, type Writer } from './largest.js';
import type { Trial } from './trial.js';

const UPLOADS = 300;

/** Each stops ten bytes short of its megabyte, and stays open. */
async function stallUploads({ server }: Trial, body: Buffer): Promise<void> {
  const head = `POST /v1/rulesets/arduin/cast HTTP/1.1\r\nhost: bench\r\ncontent-type: application/json\r\ncontent-length: ${MIB}\r\n\r\n`;
  const sockets = times(UPLOADS, () => connect(Number(new URL(server.url).port), '127.0.0.1'));
  await Promise.all(sockets.map((socket) => once(socket, 'connect')));
  for (const socket of sockets) {
    socket.on('error', () => 'The service may hang up.').write(head);
    socket.write(body);
  }
  await setTimeout(2000);
  for (const socket of sockets) socket.destroy();
}

export async function awkwardCases(trial: Trial, writer: Writer): Promise<void> {
  const conditions = () => times(MAX_CONDITIONS, () => ({ id: writer.text() }));
  const sheet = { ...arduin.example.sheet, conditions: conditions() };
  const change = { addConditions: conditions(), removeConditions: sheet.conditions.map(({ id }) => id) };
  await trial.send('An adjust of 200 conditions', 'POST /v1/rulesets/arduin/adjust', { sheet, ...change });

  const wizard = { ...spellcraft.example.sheet, book: [...times(36, () => writer.text()), 'Fireball'] };
  const spells = times(MAX_LIST, () => 'Fireball');
  const prepare = 'POST /v1/rulesets/spellcraft/prepare';
  await trial.send('A prepare of 1,000 spells', prepare, { sheet: wizard, spells }, { mayBeRefused: true });

  const steps = times(50, () => ({ action: 'prepare', input: { spells } }));
  const simulation = { sheet: wizard, steps, runs: 1 };
  await trial.send('One simulated run of such steps', 'POST /v1/rulesets/spellcraft/simulate', simulation);

  const body = Buffer.alloc(MIB - 10, writer.letters);
  await trial.watch(`${UPLOADS} uploads that stall`, 'POST /v1/rulesets/arduin/cast', () => stallUploads(trial, body));
}
