// The scripts of docs/integrating.md, on the campaign that its commands make.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { beforeAll, expect, it, vi } from 'vitest';
import { ADMIN_KEY, useService } from '../support/service.js';

const service = useService();
const run = async (program, args, env) =>
  (await promisify(execFile)(program, args, { env: { ...process.env, ...env } })).stdout;

function blocks(language) {
  const page = readFileSync('docs/integrating.md', 'utf8').replaceAll('http://127.0.0.1:3000', service.url);
  return [...page.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);
}

let gm: ReturnType<typeof service.as>;
let playerKey = '';
beforeAll(async () => {
  const script = [...blocks('sh'), 'echo; echo $GM_KEY $PLAYER_KEY'].join('\n');
  const words = (await run('bash', ['-ec', script], { ADMIN_KEY })).trim().split(/\s/);
  playerKey = words.at(-1);
  gm = service.as(words.at(-2));
});

const latest = async () => (await gm.get('/v1/campaigns/guide/log?limit=1').expect(200)).body.items[0];

it("runs the typed client's example", async () => {
  expect(blocks('js')).toHaveLength(2);
  const output = await run(process.execPath, ['--input-type=module', '-e', blocks('js')[0]], { GM_KEY: gm.key });
  expect(output).toBe(`1/2\n${(await latest()).result.summary}\n`);
  // The server's dice may have knocked the caster out.
  await gm.post('/v1/campaigns/guide/casters/evisath/oswin/undo').expect(200);
});

/** Throws high, so that a spell works and goes on to its damage. */
class Roll {
  constructor(notation) {
    this.dice = [...notation.matchAll(/(\d+)d(\d+)/g)].map(([, count, sides]) => ({
      results: Array.from({ length: Number(count) }, (_, index) => ({ result: Number(sides) - 1 - (index % 2) })),
    }));
  }

  evaluate = async () => this;
}

async function runMacro(actorName, answers, stored = new Map()) {
  const create = vi.fn();
  const warn = vi.fn();
  const globals = {
    actor: { name: actorName },
    Roll,
    ui: { notifications: { warn } },
    ChatMessage: { create, getSpeaker: ({ actor }) => actor.name, getWhisperRecipients: () => [{ id: 'the-gm' }] },
    localStorage: {
      getItem: (name) => stored.get(name) ?? null,
      setItem: (name, value) => stored.set(name, value),
      removeItem: (name) => stored.delete(name),
    },
    foundry: {
      utils: { escapeHTML: (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`) },
      applications: { api: { DialogV2: { input: async () => (answers.length ? { answer: answers.shift() } : null) } } },
    },
  };
  await new Function(...Object.keys(globals), `return (async () => {${blocks('js')[1]}})()`)(...Object.values(globals));
  return { message: create.mock.calls[0]?.[0], warning: warn.mock.calls[0]?.[0], stored };
}

it("casts from the macro with Foundry's dice, and asks for the key once", async () => {
  const { message, stored } = await runMacro('Oswin', [playerKey, 'Fireball']);
  const { result } = await latest();
  expect(message).toMatchObject({
    speaker: 'Oswin',
    content: `<p>${result.summary.replace("'", '&#39;')}</p>`,
    whisper: [],
  });
  expect(result.rolls.map(({ id }) => id)).toEqual(['check', 'damage']);
  expect(result.rolls.map(({ faces }) => faces)).toEqual(
    message.rolls.map(({ dice }) => dice[0].results.map((face) => face.result)),
  );
  expect((await runMacro('Oswin', ['Web'], stored)).message.content).toContain('Web works');
});

it("escapes users' text in the macro, and whispers a hidden caster's cast", async () => {
  const name = '<b>Hex [[1d6]]';
  await gm.put(`/v1/campaigns/guide/rulesets/evisath/spells/${encodeURIComponent(name)}`, { level: 1 }).expect(200);
  await gm.patch('/v1/campaigns/guide/casters/evisath/oswin', { hidden: true }).expect(200);
  const { message } = await runMacro('Oswin', [playerKey, name]);
  expect(message.content).toContain('s &#60;b&#62;Hex \u200b[\u200b[1d6]]');
  // Foundry's `ChatMessage#visible` is true for everyone if a whisper has rolls.
  expect(message).toMatchObject({ whisper: ['the-gm'], rolls: [] });
});

it('warns from the macro, and forgets a key that is refused', async () => {
  expect((await runMacro('Oswin', [playerKey, '<i>'])).warning).toContain('&#60;i&#62;');
  expect((await runMacro('Mira', [playerKey])).warning).toBe('You have no caster called Mira.');
  const { warning, stored } = await runMacro('Oswin', [], new Map([['castwright-key', 'revoked']]));
  expect(warning).toContain('key');
  expect(stored.size).toBe(0);
});
