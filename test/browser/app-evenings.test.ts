// Whole evenings by clicks alone. Nothing here calls the API.
import { expect, it } from 'vitest';
import { freePort } from '../../scripts/postgres.js';
import { findRulesets } from '../../src/imports/ruleset-modules.js';
import { eventually, PHONE, useApp } from '../support/app.js';
import { ADMIN_KEY, freshSettings, startService, useService } from '../support/service.js';

const MODULES = findRulesets(['examples/ruleset']);
const service = useService({}, MODULES);
const open = useApp();

async function startCampaign(url) {
  const gm = await open(url, ADMIN_KEY);
  await gm.press('New campaign');
  await gm.dialog.fill('Name', 'Tuesday night');
  await gm.press('Start');
  await gm.sees('Nobody is at the table yet');
  await gm.follow('Settings');
  await gm.tick('Players may roll their own dice');
  await gm.press('Save');
  await gm.sees('Saved.');
  return gm;
}

async function writeCaster(gm, system, profile, write = () => gm.press('Fill in an example')) {
  await gm.follow('Party');
  await gm.follow('New caster');
  await gm.follow(system);
  for (const [label, value] of Object.entries(profile)) await (value === true ? gm.tick(label) : gm.fill(label, value));
  await write(gm);
  await gm.press('Create the caster');
  await gm.sees('Find a spell');
}

async function invite(gm, url, name) {
  await gm.follow('Players');
  await gm.fill('Name', name);
  await gm.press('Make a link');
  const link = await gm.dialog.field('Link').inputValue();
  await gm.press('Close');
  await gm.follow('Party');
  const [address, key] = link.split('/#key=');
  expect(address).toBe(url);
  return open(address, key, { screen: PHONE });
}

async function audit(gm) {
  await gm.follow('Settings');
  await gm.press('Run the audit');
  await gm.sees('The log is sound');
}

const fillIn = async (person, fields) => {
  for (const [label, value] of Object.entries(fields)) await person.fill(label, value);
};

async function prepare(player, spells, inMemory = 0) {
  await player.begin('Prepare');
  for (let left = inMemory; left > 0; left--) await player.press(`Remove Spells ${left}`);
  if (inMemory === 0) {
    await player.form.press('Prepare');
    await player.form.sees('Spells: Fill this in.');
  }
  for (const [index, spell] of spells.entries()) {
    await player.press('Add to Spells');
    await player.fill(`Spells ${index + 1}`, spell);
  }
  await player.form.press('Prepare');
}

// `pool` is [its name, full, after the cast]. `more` is something that only this ruleset has.
const EVENINGS = [
  {
    system: 'Arduin Style Spellcasting',
    async write(gm) {
      await gm.choose('Class', 'Wizard');
      await fillIn(gm, { Level: 9, Intelligence: 17, 'Will save': 6 });
    },
    faces: [15],
    pool: ['Mana', 56, 55],
    async more(player) {
      await player.begin('Counter');
      await player.fill('Spell', 'Fireball');
      await player.form.press('Counter');
      await player.throws(19);
      return /19/;
    },
  },
  {
    system: "O'Keefe's roll-under magic",
    write: (gm) => fillIn(gm, { Level: 9, Intelligence: 18, Constitution: 12, Maximum: 24 }),
    faces: [13],
    pool: ['Daily power', 45, 44],
    async more(player) {
      await player.begin('Adjust');
      await player.fill('Damage', 5);
      await player.form.press('Adjust');
      await eventually(() => player.pool('Hit points')).toBe(19);
      return /5 damage/;
    },
  },
  {
    system: 'Dooms of Evisath',
    async write(gm) {
      await fillIn(gm, { Level: 5, Intelligence: 16, Constitution: 12, Maximum: 14 });
      await gm.choose('Alignment', 'NG');
    },
    faces: [15],
    pool: ['Constitution', 12, 12],
    async more(player) {
      await player.pick('Sleep');
      await player.form.press('Cast');
      await player.throws(3);
      const force = player.page.getByRole('button', { name: /^Force Sleep/ }).first();
      await force.click();
      await player.throws();
      await force.waitFor({ state: 'detached' });
      return /force/i;
    },
  },
  {
    system: 'D&D 3.X: Magic Rules 2.0',
    faces: [15],
    pool: ['Vitality', 20, 19],
    async more(player) {
      await prepare(player, ['Shield', 'Fireball']);
      return /2 spells|Shield/;
    },
  },
  {
    system: 'Magical Enervation & Invigoration',
    faces: [0, 0, 0, 0],
    pool: ['Memory', 4, 3],
    async more(player) {
      await prepare(player, ['Sleep', 'Web'], 3);
      await eventually(() => player.pool('Memory')).toBe(2);
      return /2 spells|Sleep/;
    },
  },
  {
    system: 'Candle magic',
    write: (gm) => gm.fill('Level', 4),
    faces: [5, 5],
    pool: ['Candles', 6, 5],
    async more(player) {
      await player.pick('Mage Armor');
      await player.form.press('Cast');
      await player.throws(5, 6);
      await player.press('End Mage Armor');
      await player.button('End Mage Armor').waitFor({ state: 'detached' });
      return /Mage Armor/;
    },
  },
];

it.each(EVENINGS)('plays an evening of $system', async ({ system, write, faces, pool: [pool, full, after], more }) => {
  const gm = await startCampaign(service.url);
  await writeCaster(gm, system, { Name: 'Wren', Player: 'Robin' }, write);
  const player = await invite(gm, service.url, 'Robin');
  expect(await player.pool(pool)).toBe(full);

  async function castMissile() {
    await player.pick('Magic Missile');
    await player.form.sees(/^Magic Missile: .*%/);
    await player.tick('Own dice');
    await player.press('Name a target');
    await player.form.fill('Name', 'a ghoul');
    await player.form.press('Cast');
    await player.throws(...faces);
    await eventually(() => gm.pool(pool, 'Wren')).toBe(after);
  }
  await castMissile();
  const summary = await player.summary();
  expect(summary).toMatch(/Wren.*Magic Missile.*a ghoul/);
  await gm.feed.sees(summary);

  await gm.press('Next round');
  await player.feed.sees('Time passes: 1 round');
  await gm.press('Undo no. 3');
  await player.result.sees('Taken back');
  await eventually(() => player.pool(pool)).toBe(full);

  await castMissile();
  await gm.press('Rest 8 hours');
  await gm.sees(/Day 1, 08:0/);
  await player.feed.sees('8 hours of rest');
  const told = await more(player);
  await eventually(player.summary).toMatch(told);
  await gm.feed.sees(await player.summary());

  await gm.follow('Wren');
  await gm.follow('Sheet');
  await gm.fill('Level', 10);
  await gm.press('Save');
  await gm.feed.sees(/Wren.*(edit|chang)/i);
  await gm.follow('Recap');
  await gm.sees('The odds promised');
  await audit(gm);
});

it('plays a mixed party against a hidden enemy, through a restart, and moves the campaign by export', async () => {
  const settings = { ...(await freshSettings()), PORT: String(await freePort()) };
  let server = await startService(settings);
  const { url } = server;
  try {
    const gm = await startCampaign(url);
    await writeCaster(gm, "O'Keefe's roll-under magic", { Name: 'Ilvane' });
    await writeCaster(gm, 'Arduin Style Spellcasting', { Name: 'Mira', Player: 'Robin' });
    await writeCaster(gm, 'Arduin Style Spellcasting', { Name: 'The Lich', Hidden: true });
    const player = await invite(gm, url, 'Robin');

    // A player's harm to another caster waits for the GM.
    await player.pick('Magic Missile');
    expect(await player.field('Target a caster').locator('option').allInnerTexts()).toEqual(['—', 'Ilvane', 'Mira']);
    await player.choose('Target a caster', 'Ilvane');
    await player.fill('Points, if not all', 2);
    await player.tick('Own dice');
    await player.form.press('Cast');
    await player.throws(15);
    await gm.page
      .getByRole('log')
      .getByRole('button', { name: /Ilvane/ })
      .click();
    await eventually(() => gm.pool('Hit points', 'Ilvane')).toBe(22);

    await server.close();
    await player.sees('The connection is lost');
    server = await startService(settings);
    await player.lacks('The connection is lost');

    await gm.follow('The Lich');
    await gm.begin('Counter');
    await gm.fill('Spell', 'Fireball');
    await gm.choose('Against', 'Mira');
    await gm.tick('Readied');
    await gm.tick('Reveal');
    await gm.tick('Own dice');
    await gm.form.press('Counter');
    await gm.throws(20);
    await player.feed.sees(await gm.summary());
    await player.sees(/counters Fireball ·/);

    await gm.follow('Party');
    await gm.press('Round of 1 minute');
    await player.lacks(/counters Fireball ·/);
    await gm.feed.sees('Time passes');
    await gm.press('Undo');
    await player.feed.sees('Taken back for');
    await player.sees(/counters Fireball ·/);
    await player.press('Roll');
    await player.dialog.fill('Dice', '1d1+4');
    await player.dialog.fill('What for', 'A Reflex save');
    await player.dialog.press('Roll');
    await gm.feed.sees(/Reflex save.*5/);

    await gm.follow('Settings');
    const [download] = await Promise.all([gm.page.waitForEvent('download'), gm.press('Export the campaign')]);
    await gm.press('Delete the campaign');
    await gm.dialog.press('Delete the campaign');
    await gm.sees('There is no campaign yet');
    await gm.press('Import');
    await gm.field('An exported campaign').setInputFiles(await download.path());
    await gm.dialog.press('Import');
    await eventually(() => gm.pool('Hit points', 'Ilvane')).toBe(22);
    await audit(gm);
  } finally {
    await server.close();
  }
});
