import { describe, expect, it } from 'vitest';
import { exportOf, importInto, readExport, rechained, writeExport } from '../support/evening.js';
import { useService } from '../support/service.js';
import { inParallel } from '../support/wire.js';

const service = useService();
const WEB = { spell: 'Web', dice: { check: [15] } };

async function tableWithWizard(fields = {}) {
  const table = await service.campaign();
  const mira = await table.caster('arduin', { id: 'mira', ...fields });
  const undo = (seq) => table.gm.post(`${table.url}/log/${seq}/undo`);
  const refusal = async (seq) => (await undo(seq).expect(409)).body.code;
  return { table, mira, undo, refusal, cast: (body = WEB) => table.gm.post(`${mira.url}/cast`, body).expect(200) };
}

describe('undo', () => {
  it('restores the sheet by a new entry, and marks the old one', async () => {
    const { table, mira, undo, cast } = await tableWithWizard();
    await cast({ spell: 'Web', dice: { check: [1] } });
    const { body } = await undo(2).expect(200);
    expect(body).toMatchObject({ undone: 2, sheet: mira.sheet, pools: mira.pools, entry: { seq: 3 } });
    expect((await table.log()).map(({ action, undoneBy }) => [action, undoneBy])).toEqual([
      ['create-caster', undefined],
      ['cast', 3],
      ['undo', undefined],
    ]);
  });

  it('steps back again and again, through actions and edits, but never past a later entry', async () => {
    const { table, mira, undo, refusal, cast } = await tableWithWizard();
    await cast();
    await table.gm.patch(mira.url, { name: 'Other', ownerId: 'ann', hidden: true, sheet: { feats: ['still'] } });
    await cast();
    expect(await refusal(3)).toBe('later-entry-stands');
    await undo(4).expect(200);
    await cast();
    await undo(6).expect(200);
    await undo(3).expect(200);
    await undo(2).expect(200);
    expect((await table.gm.get(mira.url)).body).toEqual(mira);
    expect(await table.audit()).toMatchObject({ ok: true, replayed: 9 });
  });

  it("is not held up by another caster's entries", async () => {
    const { table, undo, cast } = await tableWithWizard();
    await cast();
    await table.caster('okeefe');
    expect((await undo(2)).status).toBe(200);
  });

  it("refuses what is not a caster's action, edit or deletion, and what is undone", async () => {
    const { table, mira, undo, refusal, cast } = await tableWithWizard();
    await table.gm.patch(`${table.url}/rulesets/arduin/options`, { mishapStep: 5 });
    await cast();
    await undo(3).expect(200);
    await cast();
    await table.gm.delete(mira.url);
    const codes = await Promise.all([1, 2, 3, 4, 5].map(refusal));
    expect(codes).toEqual(['not-undoable', 'not-undoable', 'already-undone', 'not-undoable', 'later-entry-stands']);
    await undo(7).expect(404);
  });

  it('brings a deleted caster back', async () => {
    const { table, mira, undo } = await tableWithWizard();
    await table.gm.delete(mira.url).expect(204);
    await undo(2).expect(200);
    expect((await table.gm.get(mira.url).expect(200)).body).toEqual(mira);
    expect((await table.audit()).ok).toBe(true);
  });

  it("passes over a tool's edit of meta, and keeps it", async () => {
    const { table, mira } = await tableWithWizard();
    const cast = await table.gm.post(`${mira.url}/cast`, { spell: 'Web', dice: { check: [19] } }).expect(200);
    for (const x of [1, 2, 2]) await table.gm.patch(mira.url, { meta: { x } }).expect(200);
    const { body } = await table.gm.post(`${mira.url}/undo`).expect(200);
    expect([body.undone, body.sheet]).toEqual([cast.body.entry.seq, mira.sheet]);
    expect([(await table.gm.get(mira.url)).body.meta, (await table.audit()).ok]).toEqual([{ x: 2 }, true]);
  });

  it('is verified by the audit at any depth', async () => {
    const { table, mira, undo } = await tableWithWizard();
    // The edits are long, so the audit compresses most of this history before the undos need it.
    const depth = 60;
    const modifiers = (index) => Array(5).fill({ label: `${index}`.padEnd(190, '.'), value: 1 });
    await inParallel(depth, 16, (index) =>
      table.gm.patch(mira.url, { sheet: { modifiers: modifiers(index) } }).expect(200),
    );
    for (let seq = depth + 1; seq > 1; seq--) await undo(seq).expect(200);
    expect(await table.audit()).toMatchObject({ ok: true, replayed: 2 * depth + 1, skipped: 0 });

    const file = readExport(await exportOf(table));
    file.entries.at(-1).result.changes.push({ path: '/will', from: 6, to: 60 });
    const { body } = await importInto(service, `${table.id}-copy`, writeExport(rechained(file))).expect(422);
    expect(body.firstBadSeq).toBe(2 * depth + 1);
  });

  it('lets only one of two racing undos through', async () => {
    const { undo, cast } = await tableWithWizard();
    await cast();
    expect((await Promise.all([undo(2), undo(2)])).map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it("takes back a party's pass-time as one, or not at all", async () => {
    const { table, undo, refusal, cast } = await tableWithWizard();
    const ilvane = await table.caster('okeefe', { id: 'ilvane' });
    await table.gm.post(`${table.url}/pass-time`, { days: 1 }).expect(200);
    await cast();
    expect(await refusal(3)).toBe('later-entry-stands');
    expect(await table.log()).toHaveLength(5);

    await undo(5).expect(200);
    expect((await undo(4).expect(200)).body.items.map(({ undone }) => undone)).toEqual([3, 4]);
    expect((await table.gm.get(ilvane.url)).body.sheet).toEqual(ilvane.sheet);
    expect(await refusal(3)).toBe('already-undone');
    expect((await table.audit()).ok).toBe(true);
  });

  it('rolls fresh dice for the next cast', async () => {
    const { undo, cast } = await tableWithWizard();
    const damages = new Set();
    for (let round = 0; round < 4; round++) {
      const { rolls, entry } = (await cast({ ...WEB, spell: 'Fireball' })).body;
      damages.add(`${rolls.find(({ id }) => id === 'damage').faces}`);
      await undo(entry.seq).expect(200);
    }
    expect(damages.size).toBeGreaterThan(1);
  });
});
