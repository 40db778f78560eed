import { describe, expect, it } from 'vitest';
import { useService } from '../support/service.js';

const service = useService();

async function withWizard(caster = {}) {
  const table = await service.campaign();
  const mira = await table.caster('arduin', caster);
  const rules = `${table.url}/rulesets/arduin`;
  const upload = (path, file, type = 'text/csv') => table.gm.post(`${rules}/${path}`).type(type).send(file);
  // DC 13 against 2 + 6: five short, a minor mishap.
  const mishap = async (faces?) => {
    const dice = { check: [2], 'minor-mishap': faces };
    return (await table.gm.post(`${mira.url}/cast`, { spell: 'Fireball', extraDice: 4, dice }).expect(200)).body;
  };
  return { table, gm: table.gm, mira, rules, upload, mishap };
}

const MINOR = 'tables/minor-mishap/import';
const textsOf = ({ effects }) => effects.filter(({ id }) => id === 'minor-mishap').map(({ text }) => text);

describe('a dry run', () => {
  it.each([
    [MINOR, '1-4,Frogs.', { dice: '1d4', replaces: 'stand-in', notes: [] }],
    ['spells/import', 'Name,Level\nGlow,1', { imported: 1, spells: [{ name: 'Glow' }] }],
  ])('of %s shows what it read, and uses neither an entry nor its key', async (path, file, read) => {
    const { table, upload } = await withWizard();
    const { body } = await upload(`${path}?dryRun=true`, file).set('idempotency-key', 'once').expect(200);
    expect(body).toMatchObject({ ...read, dryRun: true });
    expect([body.entry, (await table.log()).length]).toEqual([undefined, 1]);
    expect((await upload(path, file).set('idempotency-key', 'once').expect(200)).body.entry.seq).toBe(2);
  });

  it('is refused as the import would be', async () => {
    const { upload } = await withWizard();
    const { body } = await upload(`${MINOR}?dryRun=true`, 'd1,Effect,Then roll\n1,Again.,again').expect(422);
    expect(body.code).toBe('table-loop');
  });
});

describe('an imported table', () => {
  it("plays Foundry's gaps and overlaps, can be sent back as it was read, and replays", async () => {
    const { table, gm, rules, upload, mishap } = await withWizard();
    const yaml = 'formula: 1d100\nresults: [{text: Smoke., range: [1, 1]}, {text: Sparks., range: [1, 2]}]';
    await upload(MINOR, yaml, 'application/yaml').expect(200);
    const url = `${rules}/tables/minor-mishap`;
    expect((await gm.put(url, (await gm.get(url)).body).expect(200)).body.irregular).toBe(true);
    expect(textsOf(await mishap([50, 1]))).toEqual(['Smoke.', 'Sparks.']);
    expect(textsOf(await mishap())).toContain('Sparks.');
    expect(await table.audit()).toMatchObject({ ok: true, replayed: 5 });
  });

  it('takes ?column=, and rolls a d66 with table dice', async () => {
    const { table, upload, mishap } = await withWizard();
    const csv = 'd66,Mild,Severe\n11-36,A sneeze.,A faint.\n41-66,A spark.,A blaze.';
    await upload(MINOR, csv).expect(422);
    await upload(`${MINOR}?column=Severe`, csv).expect(200);
    expect(textsOf(await mishap([4, 1]))).toEqual(['A blaze.']);
    expect((await table.audit()).ok).toBe(true);
  });

  it('applies the consequences in its columns, and rolls the dice in its text', async () => {
    const { table, upload, mishap } = await withWizard();
    await upload(
      MINOR,
      'd1,Effect,Condition,Duration,Modifier\n1,[[1d1+2]] frogs.,dazzled,2 rounds,Croaking -2',
    ).expect(200);
    const result = await mishap();
    expect(textsOf(result)).toEqual(['3 frogs.']);
    expect(result.sheet).toMatchObject({
      conditions: [{ id: 'dazzled', secondsLeft: 12 }],
      modifiers: [{ label: 'Croaking', value: -2, secondsLeft: 12 }],
    });
    expect((await table.audit()).ok).toBe(true);
  });

  it('says when nothing rolls on it, and an unknown id lists the right ones', async () => {
    const { gm, rules, upload } = await withWizard();
    expect((await upload('tables/frogs/import', '1,a').expect(404)).body.detail).toContain(
      'minor-mishap, major-mishap',
    );
    const unused = [expect.stringContaining('Nothing rolls on "frogs"')];
    const frogs = { dice: '1d1', rows: [{ from: 1, to: 1, text: 'a' }] };
    expect((await upload('tables/frogs/import?create=true', '1,a')).body.notes).toEqual(unused);
    expect((await gm.put(`${rules}/tables/frogs`, frogs)).body.notes).toEqual(unused);
    await upload(MINOR, 'd1,Effect,Then roll\n1,Frogs.,frogs').expect(200);
    expect((await gm.put(`${rules}/tables/frogs`, frogs)).body.notes).toEqual([]);
    expect((await upload(MINOR, '1,a')).body.notes).toEqual(['No row leads to these tables any more: frogs.']);
  });
});

describe('an imported spell', () => {
  it('keeps the built-in figures that the file does not give, and is counted if it changes one', async () => {
    const { gm, mira, upload } = await withWizard();
    const csv = 'Name,Level,Range\nFireball,3,60 ft.\n"Cure Light Wounds, Mass",Clr 5,\nGlow,1,';
    const changes = [{ spell: 'Fireball', fields: ['range'] }];
    expect((await upload('spells/import', csv)).body).toMatchObject({
      imported: 3,
      replaced: 0,
      builtInChanged: 1,
      changes,
    });
    expect((await upload('spells/import', csv)).body).toMatchObject({ replaced: 3, changes: [] });
    const { spell } = (await gm.post(`${mira.url}/cast`, { spell: 'Fireball', dice: { check: [19] } })).body;
    expect(spell).toMatchObject({ range: { value: 60 }, damage: { notation: '5d6' } });
  });

  it("keeps its description, which a cast's entry leaves out", async () => {
    const { table, gm, mira, rules, upload } = await withWizard();
    await upload('spells/import', 'Name\tLevel\tDescription\nGlow\t1\tIt glows.', 'text/tab-separated-values').expect(
      200,
    );
    expect((await gm.get(`${rules}/spells/Glow`)).body.description).toBe('It glows.');
    await gm.post(`${mira.url}/cast`, { spell: 'Glow' }).expect(200);
    expect(JSON.stringify((await table.log()).at(-1))).not.toContain('It glows.');
    expect((await table.audit()).ok).toBe(true);
  });
});
