// What a ruleset keeps on a sheet, and what the rules say, as the table is shown it.
import { describe, expect, it } from 'vitest';
import { eventually, seating, useApp } from '../support/app.js';
import { useService } from '../support/service.js';

const service = useService();
const open = useApp();
const seated = seating(service, open);

const chips = ({ page }, name) => page.getByRole('list', { name, exact: true }).locator('li').allInnerTexts();
const suggested = (field) => field.evaluate(({ list }) => [...list.options].map(({ value }) => value));
const listed = ({ page }) => page.getByLabel(/^Spells \d+$/).evaluateAll((inputs) => inputs.map(({ value }) => value));

describe("a sheet's lists of spells", () => {
  it.each([
    ['okeefe', {}, 'Maintained spells', ['Light']],
    ['evisath', { lost: [{ name: 'Sleep', daysLeft: 2 }] }, 'Lost spells', ['Sleep · 2 days']],
    ['arduin', { barred: ['Web'] }, 'Barred spells', ['Web']],
    ['arduin', { spellLists: { wizard: ['Web', 'Shield'] } }, 'Spell lists: wizard', ['Web', 'Shield']],
    ['enervation', {}, 'Memorized', ['Magic Missile ×2', 'Sleep', 'Web']],
  ])("are chips on the caster's screen and the party's: %s %j", async (ruleset, sheet, title, expected) => {
    const { person } = await seated(ruleset, { sheet });
    await eventually(() => chips(person, title)).toEqual(expected);
    await person.follow('Party');
    await person.sees('The party');
    await eventually(() => chips(person, title)).toEqual(expected);
  });

  it('are folded when long, and unfold on the party screen', async () => {
    const book = ['Shield', 'Web', 'Sleep', 'Fly', 'Haste', 'Slow', 'Light', 'Knock', 'Blur'];
    const { person } = await seated('spellcraft', { sheet: { book } });
    await person.follow('Party');
    await person.sees('The party');
    await person.unfold('Spellbook (9)');
    expect(await chips(person, 'Spellbook')).toEqual(book);
  });

  it("are suggested in an action's spell field, what is under way first", async () => {
    const { person } = await seated('okeefe');
    await person.begin('Release');
    await person.sees('End a maintained spell');
    expect(await suggested(person.field('Spell'))).toEqual(['Light', 'Shield', 'Magic Missile', 'Fireball']);
    await person.begin('Dismiss');
    await person.sees('End a running spell');
    expect(await suggested(person.field('Spell'))).toEqual(['Shield']);
  });

  it('start Prepare, until something has been prepared', async () => {
    const { person, table, caster } = await seated('enervation');
    await person.begin('Prepare');
    await eventually(() => listed(person)).toEqual(['Magic Missile', 'Magic Missile', 'Sleep', 'Web']);
    await person.fill('Spells 2', 'Shield');
    await person.form.press('Prepare');
    await person.result.sees('4 spells memorized');
    await eventually(() => listed(person)).toEqual(['Magic Missile', 'Shield', 'Sleep', 'Web']);

    await table.gm.patch(caster.url, { sheet: { memorized: ['Web'] } }).expect(200);
    await person.page.reload();
    await person.begin('Prepare');
    await eventually(() => listed(person)).toEqual(['Magic Missile', 'Shield', 'Sleep', 'Web']);
  });

  it('start Prepare with the class whose list it is', async () => {
    const { person } = await seated('arduin', { sheet: { spellLists: { wizard: ['Web', 'Shield'] } } });
    await person.begin('Prepare');
    await eventually(() => listed(person)).toEqual(['Web', 'Shield']);
    await person.form.press('Prepare');
    await person.result.sees('2 wizard spells prepared');
  });
});

describe('a player', () => {
  it('sees temporary hit points, and reads a sheet that only the GM may change', async () => {
    const sheet = { hp: { max: 24, temporary: 5 }, vigor: [{ points: 5, secondsLeft: 600 }] };
    const { person } = await seated('okeefe', { sheet });
    await person.sees('5 temporary hit points');
    await person.follow('Sheet');
    await person.sees('Only the GM can change it.');
    const lines = await person.page
      .locator('.sheet div')
      .evaluateAll((all) => all.map(({ children: [dt, dd] }) => `${dt.textContent}: ${dd.textContent}`));
    expect(lines).toEqual(
      expect.arrayContaining([
        'Level: 9',
        'Race: Elf',
        'Spells: Magic Missile, level 1\nFireball, level 3, in book',
        'Running spells: Shield, 30 minutes left',
      ]),
    );
    expect(await person.page.locator('main :is(input, select, button)').count()).toBe(0);
  });

  it.each([
    ['arduin', { conditions: [{ id: 'stunned' }] }, /^The caster cannot act with the condition "stunned"/],
    ['okeefe', { hp: { max: 24, current: -2 } }, /^The caster cannot act at -2 hit points\.$/],
    ['enervation', { memorized: [] }, /for one: .* is not in the caster's memory\. Prepare it first\./],
  ])('is told why nothing can be cast: %s %j', async (ruleset, sheet, why) => {
    const { person } = await seated(ruleset, { sheet });
    await person.sees(why);
  });

  it("gets a critical's choices as a list, which the feed folds", async () => {
    const { person } = await seated('evisath');
    await person.pick('Knock');
    await person.tick('Own dice');
    await person.form.press('Cast');
    await person.throws(20);
    await person.result.sees('are for the table to narrate');
    const choices = await person.page.locator('.result ol li').allInnerTexts();
    expect([choices.length, choices[2]]).toEqual([10, 'Far: its range is doubled; a touch spell reaches 30 feet.']);
    await person.feed.sees('10 choices');
    await person.feed.lacks('Far: its range');
    await person.feed.unfold('10 choices');
    await person.feed.sees('Far: its range');
  });

  it('takes two equal saves one after the other', async () => {
    const save = { label: 'Ilvane fails the save', input: { damage: 3 }, secondsLeft: 60 };
    const { person } = await seated('okeefe', { sheet: { pendingSaves: [save, save] } });
    for (const [left, hp] of [
      [1, 21],
      [0, 18],
    ]) {
      await person.press(save.label);
      await eventually(() => person.pool('Hit points')).toBe(hp);
      expect(await person.button(save.label).count()).toBe(left);
    }
  });

  it('is told what a dF shows', async () => {
    const { person } = await seated('enervation');
    await person.pick('Sleep');
    await person.tick('Own dice');
    await person.form.press('Cast');
    await person.dialog.sees('A dF shows −1, 0 or 1');
  });

  it('is asked for the healing of a cure', async () => {
    const sheet = { classes: [{ class: 'cleric', level: 5 }], abilities: { wisdom: 16 } };
    const { person } = await seated('arduin', { sheet });
    await person.pick('Cure Light Wounds');
    await person.tick('Own dice');
    await person.form.press('Cast');
    await person.dialog.fill('d20', 15);
    await person.press('Use these dice');
    await person.dialog.sees(/^Healing: throw/);
    await person.throws(4);
    await person.result.unfold('The numbers');
    await person.result.sees(/^Healing, /);
  });
});

describe('a GM', () => {
  it('reads what an edit changed', async () => {
    const { person: gm, table, caster } = await seated('arduin', { role: 'gm', sheet: { barred: ['Web', 'Fly'] } });
    const sheet = { classes: [{ class: 'wizard', level: 10 }], barred: ['Fly', 'Magic Missile', 'Sleep'] };
    await table.gm.patch(caster.url, { ownerId: 'Sam', sheet }).expect(200);
    await gm.feed.unfold('What changed');
    expect(await gm.page.locator('.entry .effects li').allInnerTexts()).toEqual([
      'Player: from Robin to Sam.',
      'Barred spells: added Magic Missile, Sleep; removed Web.',
      'Classes 1, Level: from 9 to 10.',
    ]);
  });

  it("is asked for time in the dialog's own units", async () => {
    const { person: gm } = await seated('arduin', { role: 'gm' });
    await gm.follow('Party');
    await gm.sees('Game time');
    await gm.press('Pass time');
    await gm.dialog.press('Pass time');
    await gm.dialog.sees('Say how many minutes, hours or days pass.');
    await gm.dialog.fill('Minutes', 5);
    await gm.dialog.press('Pass time');
    await gm.sees('Day 1, 00:05:00');
  });

  it("is offered whole names in the log's spell filter", async () => {
    const { person: gm, table, caster } = await seated('arduin', { role: 'gm' });
    await table.gm.post(`${caster.url}/cast`, { spell: 'Web', dice: { check: [15] } }).expect(200);
    await gm.follow('Log');
    await eventually(() => suggested(gm.field('Spell'))).toEqual(['Web']);
    await gm.fill('Spell', 'magic mis');
    await eventually(() => suggested(gm.field('Spell'))).toContain('Magic Missile');
  });
});

it('ends a spell on the one of two namesakes whose × is pressed', async () => {
  const { person, table, caster } = await seated('arduin', { role: 'gm' });
  for (const casterId of ['first', 'second']) {
    await table.caster('arduin', { id: casterId, name: 'Goblin' });
    const cast = { spell: 'Mage Armor', targets: [{ casterId }], dice: { check: [19] } };
    await table.gm.post(`${caster.url}/cast`, cast).expect(200);
  }
  await person.button('End Mage Armor on Goblin').nth(1).click();
  await person.result.sees('is dismissed');
  expect((await table.gm.get(caster.url)).body.sheet.active).toMatchObject([{ casterIds: ['first'] }]);
});

it('ends the later of two casts on the same targets when its × is pressed', async () => {
  const { person, table, caster } = await seated('okeefe', { role: 'gm' });
  const active = [2100, 2700].map((secondsLeft) => ({ name: 'Shield', secondsLeft }));
  await table.gm.patch(caster.url, { sheet: { active } }).expect(200);
  await person.button('End Shield').nth(1).click();
  await person.result.sees('is dismissed');
  expect((await table.gm.get(caster.url)).body.sheet.active).toEqual([active[0]]);
});
