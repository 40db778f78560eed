// Write load, and the checks that a log kept all that it acknowledged.
import { expect, vi } from 'vitest';
import { bearer, post, send } from './wire.js';

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 25 });

/** Every entry, oldest first. */
export async function wholeLog(url, table) {
  const entries = [];
  for (let query = 'afterSeq=0'; query; ) {
    const { status, body } = await send(url, {
      path: `${table.url}/log?limit=500&${query}`,
      headers: bearer(table.gm.key),
    });
    expect(status).toBe(200);
    entries.push(...body.items);
    query = body.next && `cursor=${body.next}`;
  }
  return entries;
}

// The check is supplied, so that no dice can leave the caster unable to cast. The damage is still the server's.
const MISSILE = { spell: 'Magic Missile', dice: { check: [0, 0, 0, 0] } };

/** A campaign with two casters, and writes of every kind that keep them busy. No rule refuses one, in any order. */
export async function busyTable(service) {
  const table = await service.campaign();
  const mage = await table.caster('enervation', { sheet: { level: 9 } });
  const target = await table.caster('enervation', { sheet: { level: 9, hp: { max: 100_000 } } });
  const aimed = { ...MISSILE, targets: [{ casterId: target.id }] };
  const kinds = [
    [`${table.url}/pass-time`, { hours: 8, resting: true }],
    [`${mage.url}/cast`, MISSILE],
    [`${mage.url}/cast`, aimed],
    [`${table.url}/rolls`, { dice: '1d20+2' }],
    [`${mage.url}/adjust`, { addConditions: [{ id: 'dazzled', secondsLeft: 60 }] }],
    [`${table.url}/notes`, {}],
    [`${mage.url}/undo`, {}],
  ] as const;

  async function write(url, number) {
    const [path, input] = kinds[number % kinds.length];
    const note = `write ${number}`;
    const label = path.endsWith('/notes') ? { text: note } : { note };
    const once = (to, body, key) => post(url, to, table.gm.key, body, { 'idempotency-key': key });
    // An undo first makes sure that there is something to take back.
    const mistake = path.endsWith('/undo') ? await once(`${mage.url}/cast`, aimed, `mistake ${number}`) : undefined;
    return mistake && mistake.status !== 200 ? mistake : once(path, { ...input, ...label }, note);
  }
  return { ...table, write };
}

export const entriesOf = ({ body }) => (body.items ?? [body]).map(({ entry }) => entry);

export const noteOf = ({ note, input }) => note ?? input.text;

/** One for each write that a log holds. */
export const notesIn = (log) => new Set(log.flatMap((entry) => noteOf(entry) ?? []));

/** What was written as one is there whole, and is undone whole or not at all. */
function expectWholeParties(log) {
  for (const { seq, party, aim, action, undoneBy } of log) {
    if (!party && !aim && action !== 'take-hit') continue;
    const members = log.slice(party.firstSeq - 1, party.lastSeq);
    const actions = action === 'pass-time' ? [action, action] : ['cast', 'take-hit'];
    expect(
      members.map((member) => [member.action, member.party, Boolean(member.undoneBy)]),
      `entry ${seq}`,
    ).toEqual(actions.map((each) => [each, party, Boolean(undoneBy)]));
  }
}

/** `replies` holds the 200s by the number of their write. Each is in the log, once and whole, and the audit passes. */
export async function expectKept(url, table, replies: Map<number, { body }>) {
  const log = await wholeLog(url, table);
  expect(log.map(({ seq }) => seq)).toEqual(range(1, log.length));
  const byNote = new Map();
  for (const entry of log) {
    const { seq, hash } = entry;
    if (noteOf(entry)) byNote.set(noteOf(entry), [...(byNote.get(noteOf(entry)) ?? []), { seq, hash }]);
  }
  for (const [number, reply] of replies) {
    expect(byNote.get(`write ${number}`)).toEqual(entriesOf(reply));
    for (const { entry } of reply.body.targets ?? []) expect(log[entry.seq - 1]).toMatchObject(entry);
  }
  expectWholeParties(log);
  const audit = await send(url, { path: `${table.url}/audit`, headers: bearer(table.gm.key) });
  expect(audit.body).toMatchObject({ ok: true, entries: log.length });
  return log;
}
