import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import canonicalize from 'canonicalize';
import { parse } from 'csv-parse/sync';
import { sql } from 'kysely';
import { beforeAll, describe, expect, it } from 'vitest';
import { listen } from '../support/events.js';
import { useService } from '../support/service.js';

const service = useService();
let table;
let entries;

beforeAll(async () => {
  table = await service.campaign();
  const mira = await table.caster('arduin', { id: 'mira', name: '=HYPERLINK("x")' });
  const ilvane = await table.caster('okeefe', { id: 'ilvane', name: 'Ílvane; 火' });
  const casts = [
    [mira, { spell: 'Fireball', dice: { check: [15] }, note: '+1, "quoted"\nand a second line' }],
    [mira, { spell: 'Web', dice: { check: [2] }, note: '@SUM(A1) \u2028 😀 \u007f' }],
    [ilvane, { spell: 'Fireball', modifiers: [{ label: 'Curse', value: -30 }], dice: { check: [1], bad: [6, 6, 6] } }],
    [
      ilvane,
      { spell: { name: 'Огонь', level: 0 }, modifiers: [{ label: '€', value: -8 }], dice: { check: [9] }, note: '-2' },
    ],
  ];
  for (const [caster, body] of casts) {
    await setTimeout(3);
    await table.gm.post(`${caster.url}/cast`, body).expect(200);
  }
  entries = await table.log();
});

const seqs = async (query) =>
  (await table.gm.get(`${table.url}/log`).query(query).expect(200)).body.items.map(({ seq }) => seq);

describe('the chain', () => {
  it('hashes each entry as RFC 8785 says, and links it to the one before', () => {
    for (const [index, { hash, ...entry }] of entries.entries()) {
      expect(hash).toBe(createHash('sha256').update(canonicalize(entry)).digest('hex'));
      expect([entry.seq, entry.prevHash]).toEqual([index + 1, entries[index - 1]?.hash ?? '0'.repeat(64)]);
    }
  });

  it('holds what a replay needs, and no sheet or pools', () => {
    const { used, result, salt } = entries[2];
    expect(used).toMatchObject({ spells: [{ name: 'Fireball', level: 3 }], options: {} });
    expect([result.sheet, result.pools, salt.length > 20]).toEqual([undefined, undefined, true]);
  });

  it.each(["update entries set outcome = 'x'", 'delete from entries', 'truncate entries'])(
    'is guarded by the database against: %s',
    async (statement) => {
      await expect(sql.raw(statement).execute(service.db)).rejects.toThrow('append-only');
    },
  );
});

describe('reading', () => {
  it.each([
    [{}, [6, 5, 4, 3, 2, 1]],
    [{ afterSeq: 3 }, [4, 5, 6]],
    [{ casterId: 'mira' }, [4, 3, 1]],
    [{ action: 'create-caster' }, [2, 1]],
    [{ outcome: 'fizzle' }, [4]],
    [{ spell: ' FIREBALL' }, [5, 3]],
    [{ spell: 'огонь' }, [6]],
    [{ spell: 'fireball', casterId: 'ilvane', afterSeq: 0 }, [5]],
    [{ since: '2999-01-01T00:00:00Z' }, []],
    [{ until: '1999-01-01T00:00:00+02:00' }, []],
  ])('%j gives %j', async (query, expected) => {
    expect(await seqs(query)).toEqual(expected);
  });

  it('counts both ends of a span of time', async () => {
    expect(await seqs({ since: entries[3].at, until: entries[4].at })).toEqual([5, 4]);
  });

  it.each([
    [
      {},
      [
        [6, 5, 4],
        [3, 2, 1],
      ],
    ],
    [
      { afterSeq: 1 },
      [
        [2, 3, 4],
        [5, 6],
      ],
    ],
    [{ action: 'cast' }, [[6, 5, 4], [3]]],
  ])('pages %j by cursor', async (query, expected) => {
    const pages = [];
    for (let cursor; cursor !== null; ) {
      const { body } = await table.gm.get(`${table.url}/log`).query({ ...query, limit: 3, cursor });
      pages.push(body.items.map(({ seq }) => seq));
      cursor = body.next;
    }
    expect(pages).toEqual(expected);
  });

  it.each(['limit=501', 'limit=0', 'cursor=x', 'since=yesterday', 'caster=mira'])('refuses %s', async (query) => {
    expect((await table.gm.get(`${table.url}/log?${query}`)).body.code).toBe('invalid-request');
  });

  it('ends a page of huge entries early, and loses none', async () => {
    const big = await service.campaign();
    const results = Array.from({ length: 160 }, (_, at) => ({ range: [at + 1, at + 1], text: 'x'.repeat(9000) }));
    for (let made = 0; made < 5; made++)
      await big.gm
        .post(`${big.url}/rulesets/arduin/tables/minor-mishap/import`, { formula: '1d160', results })
        .expect(200);
    const first = (await big.gm.get(`${big.url}/log`)).body;
    const rest = (await big.gm.get(`${big.url}/log?cursor=${first.next}`)).body;
    expect([first, rest].map(({ items }) => items.map(({ seq }) => seq))).toEqual([
      [5, 4, 3],
      [2, 1],
    ]);
  });
});

describe('a large entry', () => {
  it('is abridged in the lists and streams of players and viewers, and whole by its seq', async () => {
    const big = await service.campaign();
    const spells = Array.from({ length: 2000 }, (_, index) => ({ name: `Spell ${index}`, level: 1 }));
    await big.gm.post(`${big.url}/rulesets/arduin/spells/import`, spells).expect(200);
    await big.gm.put(`${big.url}/rulesets/arduin/spells/Zap`, { level: 1 }).expect(200);
    const viewer = await big.member('viewer');
    const { body, text } = await viewer.get(`${big.url}/log?afterSeq=0`).expect(200);
    expect(text.length).toBeLessThan(2000);
    expect(body.items).toMatchObject([
      { abridged: true, input: {}, result: { summary: expect.stringContaining('2000 spells') } },
      { input: { spells: [{ name: 'Zap' }] } },
    ]);

    const stream = await listen(service.url + big.url, viewer.key, { 'last-event-id': '0' });
    await stream.reaches(2);
    stream.close();
    expect(stream.entries).toEqual(body.items);
    expect((await viewer.get(`${big.url}/log/1`)).body.input.spells).toHaveLength(2000);
    expect((await big.log())[0].input.spells).toHaveLength(2000);
  });
});

describe('dice that someone chose', () => {
  it('show in the summary and the CSV, with the key that spoke and the setting that allowed it', async () => {
    const own = await service.campaign();
    const { url } = await own.caster('arduin', { ownerId: 'ann' });
    const viewer = await own.member('viewer');
    await own.gm.patch(own.url, { playersMaySupplyDice: true }).expect(200);
    const forAnn = service.as(own.gm.key, { 'on-behalf-of': 'ann' });
    await forAnn.post(`${url}/cast`, { spell: 'Fireball', dice: { check: [20] } }).expect(200);
    await own.gm.patch(own.url, { playersMaySupplyDice: false }).expect(200);
    await own.gm.patch(own.url, { playersMaySupplyDice: false }).expect(200);
    await (await own.member('player', 'ann')).post(`${url}/cast`, { spell: 'Shield' }).expect(200);

    const rows = parse((await viewer.get(`${own.url}/log.csv?afterSeq=0`)).text, { bom: true, columns: true });
    expect(rows).toMatchObject([
      { action: 'set-settings', summary: 'Players may now supply their own dice.', supplied: '' },
      { actor: 'player ann', via: 'gm', supplied: 'check', summary: expect.stringMatching(/Dice supplied: check\.$/) },
      { action: 'set-settings', summary: 'Players may no longer supply their own dice.' },
      { actor: 'player ann', via: '', supplied: '', summary: expect.not.stringContaining('supplied') },
    ]);
    expect(await own.audit()).toMatchObject({ ok: true, replayed: 5 });
  });

  it('show even in a summary that is cut short', async () => {
    const own = await service.campaign();
    const { url } = await own.caster();
    const rows = [{ from: 1, to: 2, text: 'Smoke. '.repeat(200) }];
    await own.gm.put(`${own.url}/rulesets/arduin/tables/minor-mishap`, { dice: '1d2', rows }).expect(200);
    const { body } = await own.gm.post(`${url}/cast`, { spell: 'Fireball', extraDice: 4, dice: { check: [2] } });
    expect([body.summary.length, body.summary.slice(-23)]).toEqual([500, '… Dice supplied: check.']);
  });
});

describe('the CSV', () => {
  it("opens right in Excel, and users' text is never a formula", async () => {
    const { text, headers } = await table.gm.get(`${table.url}/log.csv?afterSeq=0`).expect(200);
    expect(headers['content-type']).toBe('text/csv; charset=utf-8');
    expect(text).toMatch(/^\ufeffseq,at,.*hash,supplied,via,keyId\r\n/);
    expect(text).toContain('"Ílvane; 火"');

    const rows = parse(text, { bom: true, columns: true });
    expect(rows.map(({ note }) => note.slice(0, 3))).toEqual(['', '', "'+1", "'@S", '', "'-2"]);
    expect(rows[0].caster).toBe(`'=HYPERLINK("x")`);
    expect(rows[0].summary).toMatch(/^'=/);
    expect(rows[2].note).toBe(`'${entries[2].note}`);
    expect(rows[4].target).toBe(String(entries[4].result.check.target.total));
    expect(Number(rows[4].target)).toBeLessThan(0);
  });

  it('holds no formula for an Excel that splits on semicolons either', async () => {
    const other = await service.campaign();
    const { url } = await other.caster();
    await other.gm.post(`${url}/adjust`, { note: 'x;=1+1;"@A1\n-2\t +3' }).expect(200);
    const { text } = await other.gm.get(`${other.url}/log.csv`);
    expect(text.split(/[;\t\n]/).filter((cell) => /^[ "]*[-=+@]/.test(cell))).toEqual([]);
  });

  it('takes the same filters', async () => {
    const { text } = await table.gm.get(`${table.url}/log.csv?spell=fireball`);
    expect(parse(text, { bom: true, columns: true }).map(({ seq }) => seq)).toEqual(['5', '3']);
  });
});
