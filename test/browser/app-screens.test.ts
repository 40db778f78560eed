// Every screen, empty and full, wide and narrow, light and dark. With SCREENSHOTS set to a folder, it saves a picture of each.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import { PHONE, useApp, WIDE } from '../support/app.js';
import { addWebhook, answering, LOOPBACK, note, startReceiver } from '../support/receiver.js';
import { ADMIN_KEY, useService } from '../support/service.js';

const service = useService(LOOPBACK);
const open = useApp();
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const folder = process.env.SCREENSHOTS;

const LOOKS = [
  ['wide', WIDE, 'light'],
  ['narrow', PHONE, 'dark'],
  ...(folder
    ? [
        ['wide', WIDE, 'dark'],
        ['narrow', PHONE, 'light'],
      ]
    : []),
];

async function inspect({ page }, name) {
  await page.waitForFunction(() => !document.querySelector('.loading, [aria-busy="true"]'));
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
  for (const [width, { viewport }, colorScheme] of LOOKS) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    const look = `${name}-${width}-${colorScheme}`;
    if (folder) {
      const height = (await page.getByRole('dialog').count()) ? 0 : await page.evaluate('document.body.scrollHeight');
      await page.setViewportSize({ ...viewport, height: Math.max(viewport.height, Math.min(height, 2600)) });
      await page.screenshot({ path: `${folder}/${look}.png`, caret: 'initial' });
    }
    const faults = await page.evaluate(async () => {
      const { violations } = await axe.run({ preload: false, resultTypes: ['violations'] });
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
      return document.documentElement.scrollWidth > innerWidth ? [...found, 'wider than the screen'] : found;
    });
    expect.soft(faults, look).toEqual([]);
  }
}

/** A party in the middle of an evening. */
async function busyTable() {
  const table = await service.campaign({ name: 'The Sunken Library' });
  await table.gm.patch(table.url, { playersMaySupplyDice: true }).expect(200);
  const owners = { arduin: 'Robin', okeefe: 'Sam', evisath: 'Alex', spellcraft: 'Kim' };
  const casters = {};
  for (const [ruleset, ownerId] of Object.entries(owners)) casters[ruleset] = await table.caster(ruleset, { ownerId });
  await table.caster('enervation', { hidden: true });
  const player = await table.member('player', 'Robin');
  const cast = (who, ruleset, spell, check, more = {}) =>
    who.post(`${casters[ruleset].url}/cast`, { spell, dice: { check: [check] }, ...more }).expect(200);
  await table.gm
    .post(`${table.url}/notes`, { text: 'The flooded stacks, by torchlight.', startsSession: true })
    .expect(200);
  await cast(player, 'arduin', 'Mage Armor', 17);
  await cast(table.gm, 'okeefe', 'Magic Missile', 7, { targets: [{ name: 'the drowned librarian' }] });
  await table.gm.post(`${table.url}/pass-time`, { minutes: 10 }).expect(200);
  await cast(player, 'arduin', 'Cone of Cold', 2, { dice: { check: [2], 'minor-mishap': [3] } });
  await cast(table.gm, 'evisath', 'Fireball', 5);
  await table.gm
    .post(`${casters.okeefe.url}/adjust`, { damage: 9, addConditions: [{ id: 'silenced', secondsLeft: 180 }] })
    .expect(200);
  return { ...table, casters, player };
}

describe('every screen passes axe and fits its window', () => {
  it('with no key', async () => {
    const guest = await open(service.url);
    await inspect(guest, 'home-no-key');
    await guest.follow('Arduin Style Spellcasting');
    await guest.sees('Acid Splash');
    await inspect(guest, 'try-spellbook');
    await guest.follow('Rulings');
    await inspect(guest, 'try-rulings');
    await guest.follow('Test a house rule');
    await guest.fill('Find a rule', 'base dc');
    await guest.fill('Base DC', 9);
    await guest.press('Compare');
    await guest.sees('With the house rule');
    await inspect(guest, 'try-house-rule');
    await guest.page.goto(`${service.url}/#key=not-a-key`);
    await guest.sees('That link did not open');
    await inspect(guest, 'bad-link');
  });

  it('in a new campaign', async () => {
    const host = await open(service.url, ADMIN_KEY);
    await inspect(host, 'home-host');
    await host.press('New campaign');
    await host.dialog.fill('Name', 'Tuesday night');
    await inspect(host, 'new-campaign');
    await host.press('Start');
    await host.sees('Nobody is at the table yet');
    await inspect(host, 'party-empty');
    for (const place of ['Log', 'Recap']) {
      await host.follow(place);
      await inspect(host, `${place.toLowerCase()}-empty`);
    }
    await host.follow('Party');
    await host.follow('New caster');
    await inspect(host, 'new-caster-system');
    await host.follow('Arduin Style Spellcasting');
    await host.sees('Classes');
    await inspect(host, 'new-caster');
  });

  it("at a GM's table", async () => {
    const gm = await open(service.url, (await busyTable()).gm.key);
    await gm.sees('Mage Armor');
    await gm.feed.sees('Time passes');
    expect(await gm.page.getByText('Time passes').count()).toBe(1);
    await inspect(gm, 'party');
    await gm.follow('Oswin');
    await gm.sees('What next?');
    await inspect(gm, 'caster-follow-ups');
    await gm.begin('Adjust');
    await gm.press('Add to Add conditions');
    await inspect(gm, 'caster-adjust');
    await gm.follow('Party');
    await gm.follow('Ilvane');
    await gm.follow('Sheet');
    await gm.unfold('What changes in play');
    await inspect(gm, 'sheet');
    for (const place of ['Log', 'Recap', 'Players']) {
      await gm.follow(place);
      await inspect(gm, place.toLowerCase());
    }
    await gm.fill('Name', 'Sam');
    await gm.press('Make a link');
    await gm.sees('The link for Sam');
    await inspect(gm, 'invitation');
    await gm.press('Close');
    await gm.follow('Settings');
    await gm.press('Run the audit');
    await gm.sees('The log is sound');
    await inspect(gm, 'settings');
    await gm.press('Delete the campaign');
    await inspect(gm, 'ask-first');
  });

  it('among the webhooks', async () => {
    const table = await service.campaign({ name: 'The Sunken Library' });
    const statuses = { '/hook/on': 200, '/hook/failing': 503, '/hook/off': 410 };
    const receiver = await startReceiver((response, { path }) => answering(statuses[path.split('?')[0]])(response));
    await addWebhook(table, `${receiver.url}/on`, { format: 'discord' });
    await addWebhook(table, `${receiver.url}/failing`, { visibility: 'gm' });
    await addWebhook(table, `${receiver.url}/off`);
    await note(table);
    const gm = await open(service.url, table.gm.key, { path: `/campaigns/${table.id}/settings/webhooks` });
    await gm.press('Send a test');
    for (const text of ['The test arrived', 'Last sent', 'Not getting through', 'Switched off']) await gm.sees(text);
    await inspect(gm, 'webhooks');
    await gm.choose('Send the log to', 'A program');
    await gm.fill('Address', 'https://a-rather-long-name-for-the-bot-of-the-sunken-library.example.invalid/castwright');
    await gm.press('Add it');
    await gm.sees('shown only this once');
    await inspect(gm, 'webhook-secret');
  });

  it('among the house rules', async () => {
    const table = await busyTable();
    const gm = await open(service.url, table.gm.key, { path: `/campaigns/${table.id}/rules/evisath` });
    await gm.fill('Base DC', 12);
    await inspect(gm, 'house-rules');
    await gm.follow('Tables');
    await gm.unfold('rows on');
    await inspect(gm, 'tables');
    await gm.follow('Spells');
    await gm.press('Import spells');
    const buffer = Buffer.from(
      'Name,Level,School,Damage,Range\nFrost Dart,1,Evocation,1d6/level,See text\nGrave Mist,3,Necromancy,,30 ft.\n',
    );
    await gm.field('File').setInputFiles({ name: 'spells.csv', mimeType: 'text/csv', buffer });
    await gm.sees('2 spells read');
    await inspect(gm, 'import');
    await gm.press('Save what was read');
    await gm.button('Edit Frost Dart').waitFor();
    await inspect(gm, 'spells');
    await gm.press('Write a spell');
    await inspect(gm, 'spell-form');
    await gm.press('Close');
    await gm.follow('Rules');
    await inspect(gm, 'rules');
  });

  it("in a player's hand", async () => {
    const player = await open(service.url, (await busyTable()).player.key, { screen: PHONE });
    await player.sees('Acid Splash');
    await inspect(player, 'player-spellbook');
    await player.pick('Fireball');
    await player.unfold('to work');
    await player.choose('Target a caster', 'Corvin');
    await player.unfold('Options');
    await inspect(player, 'player-cast');
    await player.tick('Own dice');
    await player.form.press('Cast');
    await player.dialog.fill('d20', 16);
    await player.press('Use these dice');
    await player.sees('Damage: throw');
    await inspect(player, 'player-dice');
    await player.throws(4);
    await player.result.unfold('The numbers');
    await inspect(player, 'player-result');
    await player.follow('Party');
    await inspect(player, 'player-party');
    await player.follow('Mira');
    await player.follow('Sheet');
    await player.sees('Only the GM can change it.');
    await inspect(player, 'player-sheet');
    await player.follow('Back to play');
    await player.follow('Simulate');
    await player.sees('Pools through the day');
    await inspect(player, 'player-simulate');
  });
});
