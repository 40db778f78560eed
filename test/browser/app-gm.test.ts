// Keys, house rules, files and the log, and what anyone may try without a key.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { eventually, seating, useApp } from '../support/app.js';
import { ADMIN_KEY, useService } from '../support/service.js';

const service = useService();
const open = useApp();
const seated = seating(service, open);

const upload = (person, name, text) =>
  person.field('File').setInputFiles({ name, mimeType: '', buffer: Buffer.from(text) });

describe('a key', () => {
  it('leaves the address bar, is in no URL, and is kept for a link that has none', async () => {
    const urls = [];
    const before = (page) => page.on('request', (request) => urls.push(request.url()));
    const host = await open(service.url, ADMIN_KEY, { before });
    expect(host.page.url()).toBe(`${service.url}/#/`);
    await host.page.goto(`${service.url}/`);
    await host.sees('Campaigns on this server');
    expect(urls.filter((url) => !url.startsWith(service.url) || url.includes(ADMIN_KEY))).toEqual([]);
    expect(urls.filter((url) => /\/(lab|playground|rare-screens)-/.test(url))).toEqual([]);

    await host.unfold('Keys that this browser keeps');
    await host.press('Forget The admin key');
    await host.dialog.press('Forget');
    await host.lacks('Campaigns on this server');
  });

  it('can be pasted, shows a viewer only the log, and stops at once when it is revoked', async () => {
    const { person: gm, table } = await seated('arduin', { role: 'gm' });
    const viewer = await open(service.url);
    await viewer.fill('Link or key', 'no key at all');
    await viewer.press('Open');
    await viewer.sees('does not know that key');
    await viewer.fill('Link or key', ` ${(await table.member('viewer')).key} `);
    await viewer.press('Open');
    await viewer.sees('Every roll and every change');
    expect(await viewer.page.getByRole('navigation').getByRole('link').allInnerTexts()).toEqual(['Log', 'Recap']);

    await gm.follow('Players');
    await gm.press('Revoke viewer');
    await gm.dialog.press('Cancel');
    expect((await table.gm.get(`${table.url}/keys`)).body.items).toHaveLength(2);
    await gm.press('Revoke viewer');
    await gm.dialog.press('Revoke');
    await viewer.sees('It may have been revoked');
    await viewer.fill('Link or key', (await table.member('viewer')).key);
    await viewer.press('Open');
    await viewer.sees('Every roll and every change');
  });
});

describe('a host', () => {
  it("makes a bot's key that expires, sees what its campaign uses, and replaces the key", async () => {
    const host = await open(service.url, ADMIN_KEY);
    async function makeKey(name, field, choice) {
      await host.press('New provisioner key');
      await host.dialog.fill('Name', name);
      await host.dialog.choose(field, choice);
      await host.dialog.press('Make the key');
      const key = await host.dialog.field('Key').inputValue();
      await host.dialog.press('Close');
      return service.as(key);
    }
    const first = await makeKey('Spring bot', 'Expires', 'In a week');
    const days = (Date.parse((await first.get('/v1/me')).body.expiresAt) - Date.now()) / 864e5;
    expect(Math.round(days)).toBe(7);
    const table = await service.campaign({ name: 'By the bot' }, first);
    await table.caster();
    await host.page.reload();
    await host.sees(/^1 entry · [\d.]+ kB$/);
    await host.sees('Last used');
    await host.sees(/^1 campaign · Made .* · Expires/);

    await host.press('Revoke Spring bot');
    await host.dialog.press('Revoke');
    await host.lacks('Spring bot');
    await first.get(table.url).expect(401);
    const next = await makeKey('Summer bot', 'Another key for', 'The bot that made “By the bot”');
    await (await open(service.url, next.key)).sees('By the bot');

    const { body: link } = await next.post(`${table.url}/keys`, { name: 'Ann', role: 'gm' }).expect(201);
    await host.press('Retire Summer bot');
    await host.dialog.press('Retire');
    await host.lacks('Summer bot');
    await next.get(table.url).expect(401);
    await service.as(link.key).get(table.url).expect(200);
  });
});

describe('a GM', () => {
  it('invites a guest for one evening', async () => {
    const { person: gm, table } = await seated('arduin', { role: 'gm' });
    await gm.follow('Players');
    await gm.fill('Name', 'Guest');
    await gm.choose('Expires', 'In 12 hours');
    await gm.press('Make a link');
    await gm.dialog.sees('The link for Guest');
    const { expiresAt } = (await table.gm.get(`${table.url}/keys`)).body.items.at(-1);
    expect(Math.round((Date.parse(expiresAt) - Date.now()) / 36e5)).toBe(12);
  });

  it("changes a house rule, which a player's odds and a simulation follow", async () => {
    const { person: player, table, caster } = await seated('arduin');
    await player.pick('Fireball');
    await player.form.sees('80% to work');
    const gm = await open(service.url, table.gm.key);
    await gm.follow('Rules');
    await gm.follow('Arduin Style Spellcasting');
    await gm.fill('Base DC', 9);
    await gm.press('Save');
    await player.form.sees('60% to work');
    await player.feed.sees('Base DC: 9.');
    await gm.page.goto(`${service.url}/#/campaigns/${table.id}/casters/${caster.id}/simulate`);
    await gm.sees('(as written: 5)');
    await gm.sees('Pools through the day');

    await gm.page.goBack();
    await gm.press('Put back Base DC');
    await gm.press('Save');
    await player.form.sees('80% to work');
  });

  it("sees another GM's settings and house rules arrive, and does not take them back by saving", async () => {
    const { person: gm, table } = await seated('arduin', { role: 'gm' });
    await gm.follow('Settings');
    await gm.fill('Name', 'Thursday night');
    await table.gm.patch(table.url, { playersMaySupplyDice: false }).expect(200);
    await eventually(() => gm.field('Players may roll their own dice').isChecked()).toBe(false);
    await gm.press('Save');
    await gm.sees('Saved.');
    expect((await table.gm.get(table.url)).body).toMatchObject({ name: 'Thursday night', playersMaySupplyDice: false });

    await gm.page.goto(`${service.url}/#/campaigns/${table.id}/rules/arduin`);
    await gm.sees('Everything is as the author wrote it');
    await table.gm.patch(`${table.url}/rulesets/arduin/options`, { baseDc: 7 }).expect(200);
    await gm.sees('(as written: 5)');
    await gm.field('Base DC').clear();
    await gm.press('Save');
    await gm.sees('Saved.');
    expect((await table.gm.get(`${table.url}/rulesets/arduin/options`)).body.baseDc).toBe(5);
  });

  it("lands a player's harm once, whichever key is used, and again after an undo", async () => {
    const { person: gm, table, caster } = await seated('arduin', { role: 'gm' });
    const { id } = await table.caster('okeefe');
    const cast = { spell: 'Magic Missile', dice: { check: [15] }, targets: [{ casterId: id, share: 2 }] };
    await (await table.member('player', 'Robin')).post(`${caster.url}/cast`, cast).expect(200);
    const harm = 'Ilvane takes 2 damage from Magic Missile';
    await gm.press(harm);
    await gm.sees(`Done: ${harm}`);

    const host = await open(service.url, ADMIN_KEY, { path: `/campaigns/${table.id}` });
    await host.sees(`Done: ${harm}`);
    await host.press('Undo');
    await eventually(() => host.pool('Hit points', 'Ilvane')).toBe(24);
    await gm.press(harm);
    await eventually(() => host.pool('Hit points', 'Ilvane')).toBe(22);
  });

  it('puts a network address into an invitation, however it is typed', async () => {
    const table = await service.campaign();
    const gm = await open(service.url, table.gm.key, { path: `/campaigns/${table.id}/players` });
    await gm.fill('Name', 'Sam');
    await gm.press('Make a link');
    await gm.fill("This computer's network address", 'http://table.example:3000/');
    await eventually(() => gm.field('Link').inputValue()).toContain(
      `//table.example:${new URL(service.url).port}/#key=`,
    );
  });

  it('looks at a table before it is stored, edits it, rolls on it and restores the built-in one', async () => {
    const { person: gm, table } = await seated('arduin', { role: 'gm' });
    await gm.page.goto(`${service.url}/#/campaigns/${table.id}/rules/arduin/tables`);
    await gm.press('Import Minor mishap');
    await upload(gm, 'gap.csv', 'd6,Result\n1-2,Frogs\n5-6,Hail\n');
    await gm.page.getByRole('alert').waitFor();
    expect(await gm.button('Save what was read').isDisabled()).toBe(true);
    await upload(gm, 'weather.md', '| d6 | Result |\n|---|---|\n| 1-6 | A rain of frogs |\n');
    await gm.dialog.sees('A rain of frogs');
    expect(await table.log()).toHaveLength(1);
    await gm.press('Save what was read');
    await gm.sees('Your own');

    await gm.press('Edit Minor mishap');
    await gm.fill('What happens', 'A rain of toads');
    await gm.dialog.press('Save');
    await gm.press('Roll on Minor mishap');
    await gm.dialog.press('Roll');
    await gm.dialog.sees('A rain of toads');
    await gm.press('Close');
    await gm.press('Restore the built-in table');
    await gm.dialog.press('Restore the built-in table');
    await gm.lacks('Your own');
  });

  it("is led to the setting that a file needs, by that field's name", async () => {
    const { person: gm, table } = await seated('arduin', { role: 'gm' });
    await gm.page.goto(`${service.url}/#/campaigns/${table.id}/rules/arduin/tables`);
    await gm.press('Import Minor mishap');
    await upload(gm, 'two.csv', 'd2,Town,Wilds\n1,Rats in the walls,Wolves in the hills\n2,A thief,A bear\n');
    await gm.dialog.sees('Choose one, as in “Column” set to Town');
    await gm.fill('Column', 'Wilds');
    await gm.dialog.sees('A bear');
    await gm.press('Close');

    await gm.press('Import Minor mishap');
    await upload(gm, 'excel.csv', Buffer.from('d4,Effect\n1\x963,\x93Boo\x94\n4,It\x92s cold.\n', 'latin1'));
    await gm.dialog.sees('The file has bytes that are not valid UTF-8. Choose another “Encoding”');
    await gm.choose('Encoding', 'Windows / Excel');
    await gm.dialog.sees('It’s cold.');
    await gm.press('Save what was read');
    await gm.sees('Your own');
    const { rows } = (await table.gm.get(`${table.url}/rulesets/arduin/tables/minor-mishap`)).body;
    expect(rows).toEqual([
      { from: 1, to: 3, text: '“Boo”' },
      { from: 4, to: 4, text: 'It’s cold.' },
    ]);
  });

  it("writes one spell and bans another, and the player's spellbook follows", async () => {
    const { person: player, table } = await seated('arduin');
    const spells = () => player.page.locator('.spells strong').allInnerTexts();
    await player.fill('Find a spell', 'fireb');
    await eventually(spells).toEqual(['Fireball']);
    const gm = await open(service.url, table.gm.key, { path: `/campaigns/${table.id}/rules/arduin/spells` });
    await gm.press('Write a spell');
    await gm.dialog.fill('Name', 'Firebrand');
    await gm.dialog.fill('Level', 1);
    await gm.dialog.press('Save');
    await gm.button('Edit Firebrand').waitFor();
    await gm.press('Write a spell');
    await gm.dialog.fill('Name', 'firebrand');
    await gm.dialog.fill('Level', 9);
    await gm.dialog.press('Save');
    await gm.dialog.sees('You already have Firebrand');
    await gm.press('Close');
    await gm.fill('A spell to ban', 'Fireball');
    await gm.press('Ban');
    await eventually(spells).toEqual(['Firebrand']);
    await gm.press('Allow Fireball');
    await gm.press('Delete Firebrand');
    await gm.dialog.press('Delete');
    await eventually(spells).toEqual(['Fireball']);
  });

  it('saves a sheet without undoing what was played while the form was open', async () => {
    const { person: gm, table, caster } = await seated('arduin', { role: 'gm' });
    await gm.follow('Sheet');
    await gm.fill('Level', 10);
    await table.gm.post(`${caster.url}/cast`, { spell: 'Fireball', dice: { check: [15] } }).expect(200);
    await gm.press('Save');
    await gm.sees('Find a spell');
    expect((await table.gm.get(caster.url)).body.sheet).toMatchObject({ classes: [{ level: 10 }], manaSpent: 4 });

    await gm.follow('Sheet');
    await gm.press('Delete');
    await gm.dialog.press('Delete');
    await gm.sees('Nobody is at the table yet');
    await gm.press('Undo no. 4');
    await gm.card('Mira').sees('Mana');
  });

  it('filters the log, downloads it as it is served, and sees markup as text', async () => {
    const { person: gm, table, caster } = await seated('arduin', { role: 'gm' });
    const markup = '<img src=x onerror=alert(1)>';
    await table.gm.patch(caster.url, { name: markup }).expect(200);
    for (const spell of ['Fireball', 'Web'])
      await table.gm.post(`${caster.url}/cast`, { spell, note: markup, dice: { check: [15] } }).expect(200);
    await gm.follow('Log');
    await gm.choose('Action', 'Cast');
    await gm.fill('Spell', 'Web');
    await gm.fill('From', '2020-01-01');
    await eventually(() => gm.page.locator('.entry .summary').allInnerTexts()).toEqual([
      expect.stringContaining(`${markup}'s Web`),
    ]);
    expect(await gm.page.locator('img').count()).toBe(0);

    const [download] = await Promise.all([gm.page.waitForEvent('download'), gm.press('Download as CSV')]);
    const served = await fetch(`${service.url}${table.url}/log.csv?spell=Web`, {
      headers: { authorization: `Bearer ${table.gm.key}` },
    });
    expect(readFileSync(await download.path())).toEqual(Buffer.from(await served.arrayBuffer()));
  });
});

describe('anyone, with no key', () => {
  it('casts with a sheet that lives in the page', async () => {
    const guest = await open(service.url, undefined, { path: '/try/arduin' });
    await guest.pick('Fireball');
    await guest.tick('Own dice');
    await guest.form.press('Cast');
    await guest.throws(15);
    expect(await guest.pool('Mana')).toBe(52);
    await guest.press("Mira's sheet");
    await guest.dialog.fill('Will save', 2);
    await guest.press('Use this sheet');
    await eventually(() => guest.pool('Mana')).toBe(56);
    await guest.pick('Fireball');
    await guest.form.sees('60% to work');
  });

  it('sees a house rule against the rules as written', async () => {
    const guest = await open(service.url, undefined, { path: '/try/arduin/house-rule' });
    await guest.fill('Base DC', 9);
    await guest.press('Compare');
    const chances = (rules) =>
      guest.page
        .getByRole('region', { name: `The chance of success: ${rules}` })
        .getByRole('row', { name: /^Caster 5/ })
        .locator('.heat')
        .allInnerTexts();
    await eventually(() => chances('With the house rule')).toEqual(['90%', '80%', '70%', '60%']);
    expect(await chances('As written')).toEqual(['95%', '95%', '90%', '80%']);
    expect(await guest.page.getByRole('img', { name: /as a chart/ }).count()).toBe(3);
  });

  it("sees the best spell's chance at each level, where the schools differ", async () => {
    const guest = await open(service.url, undefined, { path: '/try/spellcraft/house-rule' });
    await guest.sees("the caster's best built-in spell of each level");
    const row = guest.page.getByRole('row', { name: /^Caster 9/ }).first();
    await row.waitFor();
    expect(await row.locator('.heat').allInnerTexts()).toEqual(['90%', '85%', '80%', '75%', '70%', '65%']);
  });

  it.each(['okeefe', 'evisath', 'spellcraft', 'enervation'])('gets pictures of %s', async (ruleset) => {
    const guest = await open(service.url, undefined, { path: `/try/${ruleset}/house-rule` });
    await guest.page.getByRole('img', { name: /^How the casts go/ }).waitFor();
    await eventually(() =>
      guest.page
        .getByRole('row', { name: /^Caster 9/ })
        .locator('.heat')
        .count(),
    ).toBeGreaterThan(2);
  });
});
