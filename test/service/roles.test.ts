import { beforeAll, describe, expect, it } from 'vitest';
import { rulesets } from '../../src/rules/rulesets/index.js';
import { encoded, exampleCaster, exampleParameters, filledPath, operationsAt } from '../support/operations.js';
import { ADMIN_KEY, useService } from '../support/service.js';
import { oneIn, THOROUGH } from '../support/thorough.js';
import { bearer, send } from '../support/wire.js';

const service = useService();

let bot;
let otherBot;
beforeAll(async () => {
  [bot, otherBot] = [await service.provisioner(), await service.provisioner()];
  await service.provisioner({ id: 'bot-key-1' });
});

const OK = 'ok';
const ROLES = [
  'none',
  'badKey',
  'outsider',
  'viewer',
  'stranger',
  'owner',
  'onBehalf',
  'gm',
  'otherBot',
  'bot',
  'admin',
];

// A column for each of ROLES. The outsider is another campaign's GM, and the stranger a player who owns no caster.
// The bot is the campaign's provisioner, and the other bot is not.
const ANYONE = [OK, OK, OK, OK, OK, OK, OK, OK, OK, OK, OK];
const ANY_KEY = [401, 401, OK, OK, OK, OK, OK, OK, OK, OK, OK];
const MEMBERS = [401, 401, 404, OK, OK, OK, OK, OK, 404, OK, OK];
const PLAYERS = [401, 401, 404, 403, OK, OK, OK, OK, 404, OK, OK];
const OWNER = [401, 401, 404, 403, 403, OK, OK, OK, 404, OK, OK];
const GM = [401, 401, 404, 403, 403, 403, 403, OK, 404, OK, OK];
const HOSTS = [401, 401, 403, 403, 403, 403, 403, 403, OK, OK, OK];
const ADMIN_THERE = [401, 401, 404, 403, 403, 403, 403, 403, 404, 403, OK];
const ADMIN = [401, 401, 403, 403, 403, 403, 403, 403, 403, 403, OK];

// C is a campaign, R a ruleset's calculator, H its house rules, and X a caster.
const MATRIX = {
  'GET /health': ANYONE,
  'GET /v1/rulesets': ANYONE,
  'GET R': ANYONE,
  'GET R/spells': ANYONE,
  'POST R/pools': ANYONE,
  'POST R/menu': ANYONE,
  'POST R/simulate': ANYONE,
  'POST R/pass-time': ANYONE,
  'POST R/{action}': ANYONE,
  'POST R/{action}/preview': ANYONE,
  'GET /v1/me': ANY_KEY,
  'GET /v1/campaigns': HOSTS,
  'POST /v1/campaigns': HOSTS,
  'POST /v1/campaigns/import': HOSTS,
  'GET /metrics': ADMIN,
  'GET /v1/keys': ADMIN,
  'POST /v1/keys': ADMIN,
  'DELETE /v1/keys/{keyId}': ADMIN,
  'PUT C/provisioner': ADMIN_THERE,
  'GET C/me': MEMBERS,
  'GET C': PLAYERS,
  'PATCH C': GM,
  'DELETE C': GM,
  'GET C/keys': GM,
  'POST C/keys': GM,
  'DELETE C/keys/{keyId}': GM,
  'GET C/webhooks': GM,
  'POST C/webhooks': GM,
  'POST C/webhooks/{webhookId}/test': GM,
  'POST C/webhooks/{webhookId}/resume': GM,
  'DELETE C/webhooks/{webhookId}': GM,
  'GET C/casters': PLAYERS,
  'GET C/casters/{casterId}': PLAYERS,
  'POST C/casters/{ruleset}': GM,
  'POST C/pass-time': GM,
  'GET X': OWNER,
  'PATCH X': GM,
  'DELETE X': GM,
  'GET X/spells': OWNER,
  'POST X/menu': OWNER,
  'POST X/simulate': OWNER,
  'POST X/pass-time': GM,
  'POST X/undo': GM,
  'POST X/{action}': OWNER,
  'POST X/{action}/preview': OWNER,
  'GET H/options': PLAYERS,
  'PATCH H/options': GM,
  'GET H/tables': GM,
  'GET H/tables/{tableId}': GM,
  'PUT H/tables/{tableId}': GM,
  'DELETE H/tables/{tableId}': GM,
  'POST H/tables/{tableId}/import': GM,
  'GET H/spells': PLAYERS,
  'GET H/spells/{name}': PLAYERS,
  'PUT H/spells/{name}': GM,
  'DELETE H/spells/{name}': GM,
  'POST H/spells/import': GM,
  'GET H/bans': PLAYERS,
  'PUT H/bans/{name}': GM,
  'DELETE H/bans/{name}': GM,
  'GET C/log': MEMBERS,
  'GET C/log.csv': MEMBERS,
  'GET C/log/{seq}': MEMBERS,
  'GET C/events': MEMBERS,
  'POST C/log/{seq}/undo': GM,
  'POST C/rolls': PLAYERS,
  'POST C/notes': PLAYERS,
  'GET C/recap': MEMBERS,
  'POST H/tables/{tableId}/roll': GM,
  'GET C/audit': GM,
  'GET C/export': GM,
};

function shapeOf({ method, path }) {
  const ruleset = rulesets.find(({ id }) => path.split('/').includes(id));
  const action = path.split('/').find((word) => word !== 'pass-time' && ruleset?.operations.has(word));
  const shape = path
    .split('/')
    .map((word) => (word === ruleset?.id ? '{ruleset}' : word === action ? '{action}' : word))
    .join('/')
    .replace('/v1/campaigns/{campaignId}', 'C')
    .replace('C/casters/{ruleset}/{casterId}', 'X')
    .replace('C/rulesets/{ruleset}', 'H')
    .replace('/v1/rulesets/{ruleset}', 'R');
  return { shape: `${method} ${shape}`, rulesetId: ruleset?.id ?? 'arduin', action };
}

/** A campaign, and each role's headers for it. A key is made when it is first asked for. */
async function seated(outsider) {
  const table = await service.campaign({ playersMayAdjudicate: true }, bot);
  function member(role, userId) {
    let made;
    return async () => {
      made ??= table.member(role, userId);
      return bearer((await made).key);
    };
  }
  const keys = {
    none: async () => ({}),
    badKey: async () => bearer(`cw.${table.id}.${'A'.repeat(43)}`),
    outsider: async () => bearer(outsider.gm.key),
    viewer: member('viewer', 'ann'),
    stranger: member('player', 'bob'),
    owner: member('player', 'ann'),
    onBehalf: async () => ({ ...bearer(table.gm.key), 'on-behalf-of': 'ann' }),
    gm: async () => bearer(table.gm.key),
    otherBot: async () => bearer(otherBot.key),
    bot: async () => bearer(bot.key),
    admin: async () => bearer(ADMIN_KEY),
  };
  return { table, keys };
}

/** A campaign in which an operation's example works. An operation of one caster needs only a new caster in `shared`. */
async function stage(operation, outsider, shared) {
  if (!operation.path.includes('{campaignId}')) return shared;
  const { rulesetId, action } = shapeOf(operation);
  const ofOneCaster = operation.path.includes('{casterId}');
  const { table, keys } = ofOneCaster ? shared : await seated(outsider);
  const { id, sheet } = exampleCaster(rulesetId, action);
  const caster = await table.caster(rulesetId, { id: ofOneCaster ? undefined : id, sheet, ownerId: 'ann' });
  if (/\{seq\}|undo$/.test(operation.path)) await table.gm.post(`${caster.url}/adjust`, {}).expect(200);
  if (operation.path.endsWith('{name}'))
    await table.gm.put(`${table.url}/rulesets/arduin/spells/Frost%20Dart`, { level: 1 }).expect(200);
  if (operation.path.includes('{webhookId}'))
    await table.gm.post(`${table.url}/webhooks`, { id: 'feed', url: 'https://nobody.invalid/' }).expect(201);
  if (operation.path.endsWith('{keyId}'))
    await table.gm.post(`${table.url}/keys`, { id: 'player-1-key', name: 'Spare', role: 'viewer' }).expect(201);
  return { table, keys, casterId: caster.id };
}

async function answerTo(operation, { table, keys, casterId }, role) {
  const [{ type, example } = { type: undefined, example: undefined }] = operation.bodies;
  const path = filledPath(operation.path, encoded({ ...exampleParameters(operation, 'path', table.id), casterId }));
  // An import takes its id from the file, and more than one role may send it.
  const query = operation.path.endsWith('campaigns/import')
    ? { id: `${table.id}-${role}` }
    : exampleParameters(operation, 'query', table.id);
  const { status } = await send(service.url, {
    method: operation.method,
    path: `${path}?${new URLSearchParams(query)}`,
    headers: { ...(await keys[role]()), ...(type && { 'content-type': type }) },
    payload:
      typeof example === 'object' ? JSON.stringify({ ...example, id: undefined, runs: example.runs && 1 }) : example,
  });
  return status < 300 ? OK : status;
}

describe('every operation against every role', () => {
  it('has a row for each operation of the OpenAPI document, and no other', async () => {
    const shapes = (await documented()).map((operation) => shapeOf(operation).shape);
    expect([...new Set(shapes)].sort()).toEqual(Object.keys(MATRIX).sort());
  });

  it.concurrent.each(Object.entries(MATRIX))('%s', async (shape, row) => {
    const outsider = await service.campaign();
    const operations = (await documented()).filter((each) => shapeOf(each).shape === shape);
    const shared = await seated(outsider);
    const columns = ROLES.map((role, column) => ({ role, column, isLetIn: row[column] === OK }));
    const cast = operations.find((operation) => shapeOf(operation).action === 'cast');
    const share = oneIn(5, operations, Object.keys(MATRIX).indexOf(shape));
    for (const operation of new Set([cast ?? share[0], ...share])) {
      const writes = operation.method !== 'GET' && !/\/(preview|menu|simulate)$/.test(operation.path);
      let staged = await stage(operation, outsider, shared);
      const latest = async () => (await staged.table.gm.get(`${staged.table.url}/log?limit=1`).expect(200)).body.items;
      const answers = [];

      const before = writes && (await latest());
      await Promise.all(
        columns
          .filter(({ isLetIn }) => !isLetIn)
          .map(async ({ role, column }) => (answers[column] = await answerTo(operation, staged, role))),
      );
      if (writes) expect(await latest(), operation.path).toEqual(before);

      for (const [turn, { role, column }] of columns.filter(({ isLetIn }) => isLetIn).entries()) {
        if (writes && turn > 0) staged = await stage(operation, outsider, shared);
        answers[column] = await answerTo(operation, staged, role);
      }
      expect(answers, operation.path).toEqual(row);
    }
  });
});

let document: ReturnType<typeof operationsAt>;
function documented() {
  document ??= operationsAt(service.url);
  return document;
}

const INLINE = { name: 'Fireball', level: 3, school: 'evocation' };
const DICE = 'playersMaySupplyDice';
const CALL = 'playersMayAdjudicate';
const NEVER = 'never';
const ALWAYS = 'always';

/** What every ruleset limits, wherever an action has the field: [ruleset, action, input, what allows it]. */
const commonLimits = rulesets.flatMap(({ id, operations }) =>
  [...operations.values()].flatMap(({ id: action, fields, hasPreview }) =>
    [
      hasPreview && [{ dice: { check: [1] } }, DICE],
      'spell' in fields && !['maintain', 'release', 'specialize'].includes(action) && [{ spell: INLINE }, CALL],
      'spells' in fields && [{ spells: ['Magic Missile', INLINE] }, CALL],
      'modifiers' in fields && [{ modifiers: [{ label: 'Luck', value: 1 }] }, CALL],
      'modifiers' in fields && [{ modifiers: [-5, 1].map((value) => ({ label: 'Luck', value })) }, CALL],
      'modifiers' in fields && [{ modifiers: [-1, 0].map((value) => ({ label: 'Rain', value })) }, ALWAYS],
      'healing' in fields && [{ healing: 1 }, NEVER],
      'healing' in fields && [{ damage: 5, healing: 0 }, ALWAYS],
      action === 'adjust' && [{ removeConditions: ['stunned'] }, NEVER],
      action === 'adjust' && [{ removeConditions: [] }, ALWAYS],
      action === 'pass-time' && [{}, NEVER],
    ]
      .filter((limit) => limit !== false)
      .map((limit) => [id, action, ...limit]),
  ),
);

const okeefeLimits = [
  [{ area: 1 }, CALL],
  [{ area: -1 }, ALWAYS],
  [{ sacrifice: { herbs: 1, prepared: true } }, CALL],
  [{ sacrifice: { gemsGp: 500, prepared: true } }, CALL],
  [{ sacrifice: { itemPlus: 1, prepared: true } }, CALL],
  [{ sacrifice: { creature: { kind: 'animal', hitDice: 1 } } }, CALL],
  [{ sacrifice: { hp: 1, attributes: 1 } }, ALWAYS],
];

const LIMITS = [
  ...commonLimits,
  ...['cast', 'counter'].flatMap((action) => okeefeLimits.map((limit) => ['okeefe', action, ...limit])),
  ['okeefe', 'practice', {}, CALL],
  ['okeefe', 'scribe', {}, CALL],
  ['evisath', 'cast', { materials: 'exceptional' }, CALL],
  ['evisath', 'cast', { materials: 'inferior' }, ALWAYS],
  ['evisath', 'force', { method: 'victim', victimAlignment: 'LG' }, CALL],
  ['evisath', 'force', { method: 'life-force' }, ALWAYS],
  ['evisath', 'learn', {}, CALL],
  ['spellcraft', 'copy', {}, CALL],
  ['spellcraft', 'study', {}, CALL],
  ['spellcraft', 'decipher', {}, ALWAYS],
];
const DOWNTIME = ['practice', 'scribe', 'learn', 'copy', 'study'];

describe('limits on players', () => {
  const tables = [];
  beforeAll(async () => {
    const eachSetting = [false, true].flatMap((call) => [false, true].map((dice) => ({ [DICE]: dice, [CALL]: call })));
    for (const settings of eachSetting) {
      const table = await service.campaign(settings);
      const players = [await table.member('player', 'ann'), service.as(table.gm.key, { 'on-behalf-of': 'ann' })];
      tables.push({ ...table, players, allows: { ...settings, [ALWAYS]: true, [NEVER]: false } });
    }
  });

  it.concurrent.each(LIMITS)('%s %s with %j: %s', async (rulesetId, action, input, needs) => {
    const operation = rulesets.find(({ id }) => id === rulesetId).operation(action);
    const body = { ...operation.action.example.input, ...input };
    const paths = operation.hasPreview ? [`${action}/preview`, action] : [action];
    // Tables with just one setting show which one counts. Those with both or neither show that none does.
    const telling = tables.filter(({ allows }) => (allows[DICE] !== allows[CALL]) === [DICE, CALL].includes(needs));
    for (const { caster, gm, players, allows } of THOROUGH ? tables : telling) {
      const { url } = await caster(rulesetId, { sheet: exampleCaster(rulesetId, action).sheet, ownerId: 'ann' });
      const allowed = allows[needs] && (allows[CALL] || !DOWNTIME.includes(action));
      for (const path of paths) {
        // The GM is tried where the players are turned away.
        for (const client of allowed ? players : [...players, gm]) {
          const { status } = await client.post(`${url}/${path}`, body);
          // Once a request is let in, a rule of the game may still refuse it.
          expect(allowed || client === gm ? [200, 422] : [403], `${path} ${JSON.stringify(allows)}`).toContain(status);
        }
      }
    }
  });

  it('follows a change of the settings, or of the owner, at once', async () => {
    const table = await service.campaign({ [DICE]: true });
    const { url } = await table.caster('arduin', { ownerId: 'ann' });
    const ann = await table.member('player', 'ann');
    const cast = { spell: 'Magic Missile', dice: { check: [15] } };
    await ann.post(`${url}/cast`, cast).expect(200);
    await table.gm.patch(table.url, { [DICE]: false }).expect(200);
    await ann.post(`${url}/cast`, cast).expect(403);
    await table.gm.patch(url, { ownerId: 'bob' }).expect(200);
    await ann.get(url).expect(403);
  });

  it('does not let a player shorten a condition by adding it again', async () => {
    const table = await service.campaign();
    const { url } = await table.caster('arduin', { ownerId: 'ann' });
    await table.gm.post(`${url}/adjust`, { addConditions: [{ id: 'stunned' }] }).expect(200);
    const { conditions } = (await table.gm.get(url)).body.sheet;
    const ann = await table.member('player', 'ann');
    const { body } = await ann.post(`${url}/adjust`, { addConditions: [{ id: 'stunned', secondsLeft: 1 }] });
    expect(body.sheet.conditions).toEqual(conditions);
  });
});

describe('On-Behalf-Of', () => {
  it('is treated and logged as that player, from a GM or admin key', async () => {
    const table = await service.campaign();
    const { url } = await table.caster('arduin', { ownerId: 'ann' });
    for (const key of [table.gm.key, ADMIN_KEY]) {
      await service.as(key, { 'on-behalf-of': 'bob' }).post(`${url}/adjust`, {}).expect(403);
      await service.as(key, { 'on-behalf-of': 'ann' }).post(`${url}/adjust`, {}).expect(200);
      await service.as(key, { 'on-behalf-of': 'ann' }).get(`${table.url}/export`).expect(403);
      expect((await table.log()).at(-1).actor).toMatchObject({ role: 'player', userId: 'ann' });
    }
  });

  it.each(['player', 'viewer'])("is refused from a %s's key, even for its own user", async (role) => {
    const table = await service.campaign();
    const { key } = await table.member(role, 'ann');
    await service.as(key, { 'on-behalf-of': 'ann' }).get(`${table.url}/log`).expect(403);
  });

  it('is refused when blank, so that a bot that lost its user does not act as the GM', async () => {
    const table = await service.campaign();
    await service.as(table.gm.key, { 'on-behalf-of': '' }).get(`${table.url}/export`).expect(400);
  });
});
