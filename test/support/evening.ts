import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';
import { rulesets } from '../../src/rules/rulesets/index.js';

/** Fills a campaign with every kind of entry, in every ruleset. */
export async function playEvening(table) {
  const { gm, url } = table;
  for (const { id, example, operations } of rulesets) {
    await gm.patch(`${url}/rulesets/${id}/options`, example.options).expect(200);
    const caster = await table.caster(id, { id: example.id, ownerId: 'ann' });
    for (const [action, operation] of operations)
      await gm.post(`${caster.url}/${action}`, operation.action.example.input);
    await gm.patch(caster.url, { name: `${example.name} the Grey` }).expect(200);
  }
  const rules = `${url}/rulesets/arduin`;
  const mishaps = { dice: '1d2', rows: [{ from: 1, to: 2, text: 'Pop.', roll: 'major-mishap' }] };
  await gm.put(`${rules}/tables/minor-mishap`, mishaps).expect(200);
  await gm.put(`${rules}/tables/wild-mishap`, mishaps).expect(200);
  await gm.delete(`${rules}/tables/wild-mishap`).expect(204);
  await gm
    .post(`${rules}/spells/import`, [
      { name: 'Zap', level: 4 },
      { name: 'Zip', level: 1 },
    ])
    .expect(200);
  await gm.delete(`${rules}/spells/Zip`).expect(204);

  const spy = await table.caster('arduin', { id: 'spy', hidden: true });
  await gm.post(`${spy.url}/cast`, { spell: 'Zap', dice: { check: [2] }, note: 'Behind the arras.' }).expect(200);
  await gm.post(`${url}/notes`, { text: 'The second night.', startsSession: true }).expect(200);
  await gm.post(`${url}/rolls`, { dice: '1d20+2', label: 'Reflex' }).expect(200);
  await gm.post(`${rules}/tables/major-mishap/roll`, {}).expect(200);
  await gm.patch(url, { playersMayEditSheets: true }).expect(200);
  const medic = await table.caster('arduin', {
    id: 'medic',
    sheet: { classes: [{ class: 'cleric', level: 5 }], abilities: { wisdom: 16 } },
  });
  const cure = { spell: 'Cure Light Wounds', targets: [{ casterId: 'oswin' }], dice: { check: [19] } };
  await gm.post(`${medic.url}/cast`, cure).expect(200);
  await gm.post(`${rules}/tables/major-mishap/roll`, { casterId: 'medic' }).expect(200);
  const { items } = (await gm.post(`${url}/pass-time`, { days: 2, resting: true }).expect(200)).body;
  await gm.post(`${url}/log/${items[0].entry.seq}/undo`).expect(200);
  await gm.delete(spy.url).expect(204);
}

export async function exportOf({ gm, url }): Promise<string> {
  const response = await gm.get(`${url}/export`).responseType('blob').expect(200);
  return response.body.toString();
}

export const importInto = (service, id, text) =>
  service.admin.post(`/v1/campaigns/import?id=${id}`).type('application/x-ndjson').send(text);

export function readExport(text) {
  const [header, ...entries] = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return { header, trailer: entries.pop(), entries };
}

export const writeExport = ({ header, entries, trailer }) =>
  [header, ...entries, trailer].map((line) => `${JSON.stringify(line)}\n`).join('');

/** What a forger would do after changing an export: make the whole chain hold again. */
export function rechained({ header, entries }) {
  let head = '0'.repeat(64);
  const forged = entries.map(({ hash, ...entry }, index) => {
    const linked = { ...entry, seq: index + 1, prevHash: head };
    head = createHash('sha256').update(canonicalize(linked)).digest('hex');
    return { ...linked, hash: head };
  });
  return { header, entries: forged, trailer: { count: forged.length, head } };
}
