// What goes wrong at a table, short of the network.
import { describe, expect, it } from 'vitest';
import { eventually, PHONE, seating, useApp } from '../support/app.js';
import { useService } from '../support/service.js';

const service = useService();
const open = useApp();
const seated = seating(service, open);

describe('a cast', () => {
  it('offers an overdraw at 0 mana, and drops the refusal once the GM has let the party rest', async () => {
    const { person, table } = await seated('arduin', { sheet: { manaSpent: 56 } });
    await person.sees('Nothing can be cast as things stand');
    await person.pick('Magic Missile');
    await person.form.press('Cast');
    await person.form.sees(/overdraw/i);
    await person.tick('Overdraw');
    await person.form.sees(/^Magic Missile: .*%/);
    await person.tick('Overdraw', false);
    await person.form.press('Cast');
    await person.page.getByRole('alert').waitFor();

    await table.gm.post(`${table.url}/pass-time`, { hours: 8, resting: true }).expect(200);
    await eventually(() => person.pool('Mana')).toBe(56);
    await person.page.getByRole('alert').waitFor({ state: 'detached' });
  });

  it('does not take the face in a later box for an earlier die', async () => {
    const { person, table, inputs } = await seated('arduin');
    const spell = { level: 1, classLevels: { wizard: 1 }, damage: { each: '1d8+1d4', count: { base: 1 } } };
    await table.gm.put(`${table.url}/rulesets/arduin/spells/Zap`, spell).expect(200);
    await person.pick('Zap');
    await person.tick('Own dice');
    await person.form.press('Cast');
    await person.dialog.fill('d20', 15);
    await person.press('Use these dice');
    await person.dialog.fill('d4 no. 2', 3);
    await person.dialog.sees('Fill the boxes from the first');
    expect(await person.button('Let the server roll the rest').isDisabled()).toBe(true);
    await person.throws(7);
    expect(await inputs()).toMatchObject([{ dice: { damage: [7, 3] } }]);
  });

  it('is counted in a recap whose labels are not broken on a wide screen', async () => {
    const { person, table, caster } = await seated('arduin');
    await table.gm.post(`${caster.url}/cast`, { spell: 'Web', dice: { check: [15] } }).expect(200);
    await person.follow('Recap');
    await person.sees('The odds promised');
    const linesOf = (labels) =>
      labels.map((label) => {
        const text = document.createRange();
        text.selectNodeContents(label);
        return text.getClientRects().length;
      });
    expect(await person.page.locator('.figures dt').evaluateAll(linesOf)).toEqual([1, 1, 1]);
  });

  it('still offers the force after a reload and a look at another screen', async () => {
    const { person, table, caster } = await seated('evisath');
    await table.gm.post(`${caster.url}/cast`, { spell: 'Sleep', dice: { check: [3] } }).expect(200);
    await person.sees(/^Force Sleep/);
    await person.page.reload();
    await person.follow('Party');
    await person.card('Oswin').sees('A choice is waiting');
    await person.follow('Oswin');
    await person.page
      .getByRole('button', { name: /^Force Sleep/ })
      .first()
      .click();
    await eventually(async () => (await table.log()).at(-1).action).toBe('force');
  });

  it('shows damage taken, and charges it once', async () => {
    const { person, inputs } = await seated('okeefe');
    await person.tick('Own dice');
    await person.unfold('Options');
    await person.fill('Damage taken', 3);
    await person.pick('Magic Missile');
    await person.sees('Options: Damage taken');
    for (const _ of [1, 2]) {
      await person.form.press('Cast');
      await person.throws(17);
      await person.lacks('Options: Damage taken');
    }
    expect(await person.field('Damage taken').inputValue()).toBe('');
    expect((await inputs()).map(({ damageTaken }) => damageTaken)).toEqual([3, 0]);
  });

  it('stays secret from one caster to the next, and through a reload', async () => {
    const { person, table } = await seated('arduin', { role: 'gm' });
    await table.caster('evisath');
    await person.tick('Secret');
    await person.follow('Party');
    await person.follow('Oswin');
    await person.page.reload();
    await person.pick('Sleep');
    await person.form.press('Cast');
    await person.result.sees('Secret');
    expect((await table.log()).at(-1)).toMatchObject({ casterName: 'Oswin', action: 'cast', visibility: 'gm' });

    await person.page.goto(`${service.url}/#/campaigns/${table.id}/rules/arduin/tables`);
    await person.press('Roll on Minor mishap');
    await person.dialog.press('Roll');
    await eventually(async () => (await table.log()).at(-1)).toMatchObject({ action: 'roll-table', visibility: 'gm' });
  });

  it('is ended as openly as it was cast', async () => {
    const { person, table, caster } = await seated('arduin');
    for (const [spell, visibility] of [
      ['Mage Armor', 'gm'],
      ['Shield', 'public'],
    ]) {
      await table.gm.post(`${caster.url}/cast`, { spell, visibility, dice: { check: [15] } }).expect(200);
      await person.press(`End ${spell}`);
      await person.result.sees(spell);
      expect((await table.log()).at(-1)).toMatchObject({ action: 'dismiss', visibility });
    }
  });

  it('is not sent by Enter in a field, and is sent once by a double click or a held Enter', async () => {
    const { person, table, inputs } = await seated('arduin');
    // A natural 1 would bar the spell.
    await table.gm.patch(`${table.url}/rulesets/arduin/options`, { fumbleUpTo: 0 }).expect(200);
    await person.pick('Magic Missile');
    await person.unfold('Options');
    await person.fill('Stabilize', 1);
    for (const label of ['Stabilize', 'Secret', 'Note']) await person.field(label).press('Enter');
    await person.fill('Note', 'By the button');
    await person.form.button('Cast').dblclick({ delay: 150 });
    await person.feed.sees('By the button');
    expect(await inputs()).toMatchObject([{ stabilize: 1 }]);

    for (const note of ['Held', 'Still held']) {
      await person.lacks('Options: ');
      await person.fill('Note', note);
      await person.form.button('Cast').focus();
      await person.page.keyboard.down('Enter');
      await person.feed.sees('Held');
    }
    await person.page.keyboard.up('Enter');
    await person.fill('Note', 'Let go');
    await person.form.press('Cast');
    await person.feed.sees('Let go');
    expect(await inputs()).toHaveLength(3);
  });

  it('can be chosen and sent by the keyboard alone', async () => {
    const { person, inputs } = await seated('arduin');
    const { keyboard } = person.page;
    async function tabTo(locator) {
      for (
        let presses = 0;
        presses < 40 && !(await locator.evaluate((element) => element === document.activeElement));
        presses++
      )
        await keyboard.press('Tab');
    }
    await tabTo(person.field('Find a spell'));
    await keyboard.type('magic mis');
    await tabTo(person.page.locator('.spells button').filter({ hasText: 'Magic Missile' }));
    await keyboard.press('Enter');
    await tabTo(person.form.button('Cast'));
    await keyboard.press('Enter');
    await eventually(inputs).toMatchObject([{ spell: 'Magic Missile' }]);
  });

  it('takes a spell that no list has from a GM', async () => {
    const { person, inputs } = await seated('arduin', { role: 'gm' });
    await person.press('Describe a spell that no list has');
    await person.form.fill('Name', 'Ink Cloud');
    await person.form.fill('Level', 2);
    await person.form.sees(/^Ink Cloud: .*%/);
    await person.form.press('Cast');
    await eventually(inputs).toMatchObject([{ spell: { name: 'Ink Cloud', level: 2 } }]);
  });
});

describe("the table's own dice", () => {
  it('keeps the typed faces through a wrong one, and when the server rolls the rest', async () => {
    const { person, table } = await seated('arduin');
    await person.pick('Fireball');
    await person.tick('Own dice');
    await person.form.press('Cast');
    await person.dialog.fill('d20', 15);
    await person.press('Use these dice');
    for (const [index, face] of [2, 7, 4].entries()) await person.dialog.fill(`d6 no. ${index + 1}`, face);
    await person.press('Let the server roll the rest');
    await person.dialog.sees(/7.*1 to 6/);
    expect(await person.dialog.field('d6 no. 3').inputValue()).toBe('4');
    await person.throws(2, 6);
    const [check, damage] = (await table.log()).at(-1).result.rolls;
    expect([check.faces, damage.faces.slice(0, 3), damage.faces.length]).toEqual([[15], [2, 6, 4], 5]);
  });

  it('takes a total that is called out, and spends nothing when the prompt is closed', async () => {
    const { person, inputs } = await seated('arduin');
    await person.pick('Fireball');
    await person.tick('Own dice');
    await person.form.press('Cast');
    await person.dialog.press('Close');
    await person.form.press('Cast');
    await person.dialog.fill('d20', 15);
    await person.press('Use these dice');
    await person.dialog.fill('Or the total of 5d6', 27);
    await person.press('Use these dice');
    await person.result.sees('27 damage');
    expect(await inputs()).toHaveLength(1);
  });
});

describe('a player', () => {
  it('is shown only the controls that the role may use, and more when the GM allows it', async () => {
    const { person, table, inputs } = await seated('okeefe', { settings: {} });
    const actions = () => person.page.getByRole('group', { name: 'Actions' }).getByRole('button').allInnerTexts();
    await person.pick('Magic Missile');
    await person.unfold('Options');
    expect(await actions()).toEqual(expect.not.arrayContaining(['Practice']));
    expect(await actions()).toEqual(expect.not.arrayContaining(['Pass time']));
    for (const label of ['Own dice', 'Herbs']) expect(await person.field(label).count()).toBe(0);

    await person.press('Add to Modifiers');
    await person.fill('Label', 'Blessed');
    await person.fill('Value', 2);
    await person.form.press('Cast');
    expect(await person.field('Value').evaluate(({ validity }) => validity.rangeOverflow)).toBe(true);
    await person.form.sees(/GM/);
    expect(await person.page.locator('main').innerText()).not.toContain('playersMay');
    expect(await inputs()).toEqual([]);

    await table.gm.patch(table.url, { playersMayAdjudicate: true }).expect(200);
    await eventually(actions).toContain('Practice');
    await person.form.press('Cast');
    await eventually(inputs).toMatchObject([{ modifiers: [{ label: 'Blessed', value: 2 }] }]);
  });

  it("is not offered the GM's choices, and is told when the caster goes to someone else", async () => {
    const { person, table, caster } = await seated('evisath', { sheet: { alignment: 'CE', exceptionallyEvil: true } });
    await person.unfold('Options');
    expect(await person.field('Materials').locator('option').allInnerTexts()).toEqual([
      'Normal',
      'Inferior',
      'Ruinous',
    ]);
    await table.gm.post(`${caster.url}/cast`, { spell: 'Sleep', dice: { check: [3] } }).expect(200);
    await person.sees("This is the GM's call.");
    expect(await person.page.getByRole('button', { name: /victim/ }).isDisabled()).toBe(true);

    await table.gm.patch(caster.url, { ownerId: 'Sam' }).expect(200);
    await person.page.reload();
    await person.sees('Oswin is not one of your casters');
  });

  it('adds the condition that the rules know when a phone capitalises it, and sees a refusal on a long form', async () => {
    const { person, table, caster } = await seated('arduin');
    await person.page.setViewportSize(PHONE.viewport);
    await person.begin('Adjust');
    await person.press('Add to Add conditions');
    await person.fill('Condition', 'Stunned');
    await person.form.press('Adjust');
    await person.result.sees('stunned');
    expect((await table.gm.get(caster.url)).body.sheet.conditions).toEqual([{ id: 'stunned' }]);

    await person.begin('Cast');
    await person.pick('Fireball');
    await person.unfold('Options');
    await person.form.sees(/stunned/);
    await person.page.getByRole('heading', { name: 'Fireball' }).click();
    await person.form.button('Cast').dispatchEvent('click');
    const { y, height } = await person.page.locator('.notice:has(+ .submit)').boundingBox();
    expect(y + height).toBeLessThan(PHONE.viewport.height);
  });

  it('is told of a bad number by the name of its field, and nothing is spent', async () => {
    const { person, inputs } = await seated('arduin');
    await person.pick('Fireball');
    await person.unfold('Options');
    await person.fill('Extra dice', 1.5);
    await person.form.sees(/^Extra dice: /);
    await person.field('Extra dice').clear();
    await person.field('Extra dice').pressSequentially('1e');
    await person.form.press('Cast');
    expect(await person.field('Extra dice').evaluate((input) => input === document.activeElement)).toBe(true);
    expect(await inputs()).toEqual([]);
  });

  it("comes back to the same caster after a reload, and sees what the GM's secret cast and its undo leave", async () => {
    const { person, table, caster } = await seated('arduin');
    await table.caster('evisath', { id: 'a-first', ownerId: 'Robin' });
    await person.page.reload();
    await person.page.getByRole('heading', { name: 'Mira', level: 1 }).waitFor();
    await table.gm
      .post(`${caster.url}/cast`, { spell: 'Fireball', visibility: 'gm', dice: { check: [15] } })
      .expect(200);
    await eventually(() => person.pool('Mana')).toBe(52);
    await person.feed.lacks('Fireball');
    await table.gm.post(`${caster.url}/undo`, {}).expect(200);
    await eventually(() => person.pool('Mana')).toBe(56);
  });

  it('writes and rests a caster where the GM allows it', async () => {
    const table = await service.campaign();
    await table.gm.patch(table.url, { playersMayEditSheets: true }).expect(200);
    const person = await open(service.url, (await table.member('player', 'Robin')).key, { screen: PHONE });
    await person.follow('Write the first caster');
    await person.follow('Dooms of Evisath');
    await person.fill('Name', 'Wren');
    await person.press('Fill in an example');
    await person.tick('Spells learned');
    await person.press('Add to Spells learned');
    await person.fill('Spells learned 1', 'Magic Misile');
    await person.press('Create the caster');
    await person.sees(/Magic Misile.*Magic Missile/);
    await person.follow('Mend the sheet');
    await person.fill('Spells learned 1', 'Magic Missile');
    await person.press('Save');
    await person.press('Rest 8 hours');
    await person.result.sees('8 hours');
    expect(await person.page.locator('.spells strong').allInnerTexts()).toEqual(['Magic Missile', 'Read Magic']);
  });
});
