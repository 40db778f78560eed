import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { Links } from '../../examples/discord-bot/src/links.js';
import { rulesets } from '../../src/rules/rulesets/index.js';
import { loadDice } from '../support/dice.js';
import { ADMIN_KEY, scratchFolder } from '../support/service.js';
import { useBot } from './discord-table.js';

const { service, linksFile, bot, member, table } = useBot();

describe('a new server', () => {
  const botWith = (provisionerKey) => ({ ...bot, provisionerKey, links: new Links(join(scratchFolder(), 'links')) });

  it('gets one campaign from its first commands, and its GM a link to the app', async () => {
    const [provisioner, guildId] = [await service.provisioner(), randomUUID()];
    const own = botWith(provisioner.key);
    const [gm, ann] = ['gm', 'ann'].map((userId) => member(guildId, userId, own));
    const [older, pools] = await Promise.all([gm.say('app'), ann.say('pools')]);
    expect(pools.text).toContain('You have no caster');
    const [campaign, ...others] = (await provisioner.get('/v1/campaigns')).body.items;
    expect([campaign.id, others]).toEqual([`discord-${guildId}`, []]);

    const newer = await gm.say('app');
    const keyIn = ({ lines }) => /^<https:\/\/castwright.example\/#key=(.*)>$/.exec(lines[1])[1];
    expect(newer.isPublic).toBeFalsy();
    await service.as(keyIn(older)).get(campaign.url).expect(401);
    const { id, example } = rulesets[0];
    const caster = { name: example.name, sheet: example.sheet };
    await service.as(keyIn(newer)).post(`${campaign.url}/casters/${id}`, caster).expect(201);

    // As after a restart that has lost the file.
    await member(guildId, 'gm', botWith(provisioner.key)).say('assign', { player: 'ann', caster: example.name });
    await ann.say('cast', { spell: 'Magic Missile' });
    expect((await provisioner.get(`${campaign.url}/log?afterSeq=1`)).body.items).toMatchObject([
      { action: 'edit-caster', actor: { role: 'gm', userId: 'gm', via: 'provisioner' } },
      { action: 'cast', actor: { role: 'player', userId: 'ann', via: 'provisioner' } },
    ]);
  });

  it("is told when its id is someone else's", async () => {
    const guildId = randomUUID();
    await service.campaign({ id: `discord-${guildId}` });
    const gm = member(guildId, 'gm', botWith((await service.provisioner()).key));
    expect((await gm.say('app')).text).toContain('Someone else has the campaign id');
  });
});

describe('linking', () => {
  it("takes only a campaign's GM key, and keeps it in a private file", async () => {
    const campaign = await service.campaign({ name: 'Tuesday' });
    const gm = member('new', 'gm');
    for (const key of [ADMIN_KEY, (await campaign.member('player', 'ann')).key, 'wrong', 'clé secrète']) {
      expect((await gm.say('link', { key })).text).toContain('key');
      expect(bot.links.get('new')).toBeUndefined();
    }
    expect((await gm.say('link', { key: campaign.gm.key })).text).toBe('This server now plays Tuesday.');
    expect(new Links(linksFile).get('new')).toEqual({ campaignId: campaign.id, key: campaign.gm.key });
    expect(statSync(linksFile).mode & 0o077).toBe(0);
    await gm.say('unlink');
    expect((await gm.say('pools')).text).toContain('/link');
  });

  it('gives a caster to a player', async () => {
    const { gm, ann, bob } = await table();
    expect((await gm.say('assign', { player: 'bob', caster: 'mira' })).text).toBe('<@bob> now plays Mira.');
    expect((await bob.say('pools')).text).toContain('Mana: 56 of 56');
    expect((await ann.say('pools')).text).toContain('You have no caster');
  });

  it.each(['app', 'link', 'unlink', 'assign', 'session', 'rest', 'undo'])('keeps /%s from players', async (name) => {
    const { campaign, ann } = await table();
    const { text } = await ann.say(name, { key: campaign.gm.key, player: 'bob', caster: 'Mira' });
    expect(text).toContain('Only a GM');
    expect(await campaign.log()).toHaveLength(1);
  });

  it("keeps a server from another's casters", async () => {
    const [ours, theirs] = [await table('evisath'), await table()];
    for (const caster of [theirs.caster.id, theirs.caster.url, 'Mira']) {
      expect((await ours.gm.say('cast', { spell: 'Fireball', caster })).text).toContain('no caster called');
    }
    expect(await theirs.campaign.log()).toHaveLength(1);
  });
});

describe('casting', () => {
  it.each(rulesets.map(({ id }) => id))('suggests, previews, casts, rests and undoes in %s', async (ruleset) => {
    const { campaign, caster, gm, ann, latest } = await table(ruleset);
    if (ruleset === 'spellcraft') await campaign.gm.post(`${caster.url}/prepare`, { spells: ['Magic Missile'] });
    const before = await ann.say('pools');
    const [{ value: spell }] = await ann.type('spell', { spell: 'magic mi' });
    expect((await ann.say('odds', { spell })).text).toMatch(/Magic Missile: [\d.]+% to succeed/);

    const cast = await ann.say('cast', { spell });
    const { actor, result } = await latest();
    expect(actor).toMatchObject({ role: 'player', userId: 'ann' });
    expect([cast.isPublic, cast.text.split('\n')[0]]).toEqual([true, result.summary]);

    expect((await gm.say('rest')).text).toContain('8 hours of rest');
    expect((await gm.say('undo')).text).toContain('Time passes');
    expect((await gm.say('undo', { caster: caster.id })).text).toContain(result.summary);
    expect((await ann.say('pools')).text).toBe(before.text);
  });

  it('does a repeated interaction once', async () => {
    const { campaign, gm, ann } = await table();
    const cast = () => ann.say('cast', { spell: 'Fireball' }, 'first');
    expect(await cast()).toEqual(await cast());
    for (const name of ['rest', 'rest', 'undo', 'undo']) await gm.say(name, {}, name);
    expect((await campaign.log()).map(({ action }) => action)).toEqual(['create-caster', 'cast', 'pass-time', 'undo']);
  });

  it("holds a player to their own casters and a player's rights, and says so privately", async () => {
    const { campaign, gm, ann, bob } = await table();
    expect((await bob.say('cast', { spell: 'Fireball', caster: 'Mira' })).text).toContain('no caster called');
    const refused = await ann.say('cast', { spell: 'Fireball', modifier: 5 });
    expect(refused.text).toContain("GM's call");
    expect(refused.isPublic).toBeFalsy();
    expect(await campaign.log()).toHaveLength(1);
    expect((await gm.say('undo')).text).toBe('There is nothing to undo.');
    expect((await gm.say('odds', { spell: 'Fireball', caster: 'Mira', modifier: 5 })).text).toContain('Modifier: 5');
  });

  it('asks which caster, and suggests only their own', async () => {
    const { campaign, ann } = await table();
    const { id } = await campaign.caster('evisath', { ownerId: 'ann' });
    await campaign.caster('evisath', { name: 'Oswald' });
    expect((await ann.say('pools')).text).toContain('Which caster?');
    expect(await ann.type('caster', { caster: 'osw' })).toEqual([{ name: 'Oswin (evisath)', value: id }]);
    expect(await ann.type('spell', { spell: '' })).toEqual([]);
    expect(await ann.type('spell', { spell: '', caster: id })).toHaveLength(25);
  });

  it('casts a spell whose name is too long for a choice', async () => {
    const { campaign, ann, latest } = await table('evisath');
    const names = ['one', 'two'].map((ending) => `Zap ${'🔥'.repeat(60)} ${ending}`);
    await campaign.gm
      .post(
        `${campaign.url}/rulesets/evisath/spells/import`,
        names.map((name) => ({ name, level: 1 })),
      )
      .expect(200);
    const [, { name, value }] = await ann.type('spell', { spell: 'zap' });
    expect([name, value].map((text) => text.length <= 100 && text.isWellFormed())).toEqual([true, true]);
    await ann.say('cast', { spell: value });
    expect((await latest()).result.spell.name).toBe(names[1]);
  });

  it('says when the service does not answer', async () => {
    const { guildId } = await table();
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const fetch = () => Promise.reject(new TypeError('fetch failed'));
    const cutOff = { ...bot, connect: (settings) => bot.connect({ ...settings, fetch, retries: 0 }) };
    expect((await member(guildId, 'ann', cutOff).say('pools')).text).toContain('no answer');
    logged.mockRestore();
  });
});

describe('secrets', () => {
  it.each([
    ['a secret roll', {}, { secret: true }],
    ["a hidden caster's roll", { hidden: true }, {}],
  ])('answers %s, and its undo, privately', async (_, fields, options) => {
    const { gm, ann, latest } = await table('arduin', fields);
    expect(await ann.say('cast', { spell: 'Fireball', ...options })).toMatchObject({ isPublic: false });
    expect(await latest()).toMatchObject({ action: 'cast', visibility: 'gm' });
    expect(await gm.say('undo')).toMatchObject({ isPublic: false });
  });

  it("leaves a hidden caster out of the party's rest", async () => {
    const { campaign, gm } = await table();
    await campaign.caster('evisath', { hidden: true });
    const party = await gm.say('rest', { hours: 9 });
    expect(party).toMatchObject({ isPublic: true, text: 'Mira: Time passes: 9 hours of rest.' });
    expect(await gm.say('rest', { caster: 'Oswin' })).toMatchObject({ isPublic: false });
  });
});

describe('buttons', () => {
  /** A miss that can be forced. */
  async function missed(options = {}) {
    const seats = await table('evisath');
    loadDice({ check: 8 });
    const { buttons } = await seats.ann.say('cast', { spell: 'Fireball', ...options });
    return { ...seats, button: buttons.find(({ label }) => label.startsWith('Force')) };
  }

  it("plays a follow-up once, for the caster's player", async () => {
    const { ann, bob, button, latest } = await missed();
    expect(button.label).toContain('Force Fireball');
    expect(button.id.length).toBeLessThanOrEqual(100);
    expect((await bob.press(button)).text).toContain("for the caster's player");
    const forced = await ann.press(button, 'press');
    expect(forced.isPublic).toBe(true);
    expect(await ann.press(button, 'press')).toEqual(forced);
    expect((await ann.press(button)).text).toContain('out of date');
    expect(await latest()).toMatchObject({ action: 'force', seq: Number.parseInt(button.id, 10) + 1 });
  });

  it("keeps a secret cast's follow-up secret", async () => {
    const { ann, button, latest } = await missed({ secret: true });
    expect(await ann.press(button)).toMatchObject({ isPublic: false });
    expect(await latest()).toMatchObject({ action: 'force', visibility: 'gm' });
  });

  it('does nothing once the server plays another campaign', async () => {
    const { campaign, gm, button } = await missed();
    const other = await service.campaign();
    for (const _ of await campaign.log()) await other.caster();
    await gm.say('link', { key: other.gm.key });
    expect((await gm.press(button)).text).toBe('That button is from another campaign.');
  });
});
