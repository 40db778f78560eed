// The conventional stored cast: find the key, lock, read, update, append, commit.
// It has the product's own rules, hashing and tables, so that only the way of storing differs.
import pg from 'pg';
import { actionEntry, planAction } from '../../src/campaign/action-entry.js';
import type { Caster } from '../../src/campaign/caster.js';
import { sha256 } from '../../src/campaign/digest.js';
import { seal } from '../../src/campaign/entry.js';
import { HouseRules } from '../../src/campaign/house-rules.js';
import { spellcraft as ruleset } from '../../src/rules/rulesets/spellcraft/index.js';
import { secureDice } from '../../src/rules/secure-dice.js';
import { packedRow } from '../../src/store/packing.js';
import { entryToRow, recordFromRow } from '../../src/store/rows.js';
import { serve } from './serve.js';

pg.types.setTypeParser(pg.types.builtins.INT8, Number);
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 10 });
const operation = ruleset.operation('cast');
const house = new HouseRules(ruleset);

interface Cast {
  body: object;
  params: { campaignId: string; casterId: string };
  headers: { authorization?: string };
}

async function cast(client: pg.PoolClient, { body, params: { campaignId, casterId } }: Cast, keyId: string) {
  const locking = 'select seq, head as hash, at_ms as "atMs" from campaigns where id = $1 for no key update';
  const [previous] = (await client.query(locking, [campaignId])).rows;
  const reading = 'select * from casters where campaign_id = $1 and id = $2';
  const record = recordFromRow((await client.query(reading, [campaignId, casterId])).rows[0]);
  const caster = { ...record, ruleset } as Caster;

  const entry = actionEntry(planAction(caster, house, 'cast', operation.readInput(body)), secureDice, 'public');
  const { sheet } = entry.caster;
  const row = packedRow(entryToRow(campaignId, seal(entry, { actor: { role: 'gm', keyId } }, previous)));
  const { seq, hash, at_ms } = row;

  await client.query('update casters set sheet = $3, seq = $4 where campaign_id = $1 and id = $2', [
    campaignId,
    casterId,
    JSON.stringify(sheet),
    seq,
  ]);
  const places = Object.keys(row).map((_, index) => `$${index + 1}`);
  await client.query(`insert into entries (${Object.keys(row)}) values (${places})`, Object.values(row));
  await client.query('update campaigns set seq = $2, head = $3, at_ms = $4 where id = $1', [
    campaignId,
    seq,
    hash,
    at_ms,
  ]);
  return { ...entry.result, sheet, pools: ruleset.pools(sheet, house.rulebook.options), entry: { seq, hash } };
}

await serve('/v1/campaigns/:campaignId/casters/spellcraft/:casterId/cast', async (request: Cast) => {
  const hash = sha256(request.headers.authorization?.slice('Bearer '.length) ?? '');
  const [key] = (
    await pool.query('select id from keys where campaign_id = $1 and hash = $2', [request.params.campaignId, hash])
  ).rows;
  if (!key) throw new Error('Unknown key.');
  const client = await pool.connect();
  try {
    await client.query('begin');
    const reply = await cast(client, request, key.id);
    await client.query('commit');
    return reply;
  } catch (error) {
    await client.query('rollback');
    throw error;
  } finally {
    client.release();
  }
});
