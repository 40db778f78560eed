// What was cast in secret is never named in public by the app.
import { describe, expect, it } from 'vitest';
import { eventually, seating, useApp } from '../support/app.js';
import { useService } from '../support/service.js';

const service = useService();
const seated = seating(service, useApp());

const WORKS = { arduin: [15], okeefe: [13] };

async function atTable(ruleset, role) {
  const { person, table, caster } = await seated(ruleset, { role });
  const post = (action, body) => table.gm.post(`${caster.url}/${action}`, body).expect(200);
  return {
    person,
    post,
    cast: (spell, visibility, on?) =>
      post('cast', { spell, visibility, targets: on && [{ name: on }], dice: { check: WORKS[ruleset] } }),
    /** The entry that a press writes. */
    async written(press) {
      const { length } = await table.log();
      await press();
      await eventually(async () => (await table.log()).length).toBe(length + 1);
      const { result, visibility } = (await table.log()).at(-1);
      await person.result.sees(result.summary);
      return [result.summary, visibility];
    },
    async take(action, spell) {
      await person.begin(action);
      await person.form.fill('Spell', spell);
      await person.form.press(action);
    },
  };
}

describe.each(['gm', 'player'])('for a %s', (role) => {
  it('ends the cast whose × is pressed, as openly as that one was cast', async () => {
    const { person, cast, written } = await atTable('arduin', role);
    await cast('Invisibility', 'gm', 'the assassin');
    await cast('Invisibility', 'public', 'Oke');
    await cast('Invisibility', 'gm');
    await cast('Invisibility', 'public', 'Ann');
    await person.button('End Invisibility on Ann').waitFor();
    for (const [spell, visibility] of [
      ['Invisibility', 'gm'],
      ['Invisibility on Oke', 'public'],
      ['Invisibility on the assassin', 'gm'],
      ['Invisibility on Ann', 'public'],
    ]) {
      expect(await written(() => person.press(`End ${spell}`))).toEqual([`Mira: ${spell} is dismissed.`, visibility]);
    }
  });

  it('does not take an earlier public cast for the one that runs now', async () => {
    const { person, post, cast, written } = await atTable('arduin', role);
    await cast('Shield', 'public');
    await post('pass-time', { hours: 1 });
    await cast('Shield', 'gm');
    await cast('Mage Armor', 'public');
    await person.button('End Mage Armor').waitFor();
    expect(await written(() => person.press('End Shield'))).toEqual(['Mira: Shield is dismissed.', 'gm']);
  });

  it('dismisses by name in secret while any cast of the spell is secret, and by target as that one was cast', async () => {
    const { person, cast, written, take } = await atTable('arduin', role);
    await cast('Invisibility', 'gm', 'the assassin');
    await cast('Invisibility', 'public', 'Oke');
    await cast('Invisibility', 'public', 'Ann');
    await person.begin('Dismiss');
    await person.button('End Invisibility on Ann').waitFor();
    await person.form.fill('Spell', 'invisibility');
    await person.tick('Targets');
    await person.press('Add to Targets');
    await person.fill('Targets 1', 'Ann');
    expect(await written(() => person.form.press('Dismiss'))).toEqual([
      'Mira: Invisibility on Ann is dismissed.',
      'public',
    ]);
    expect(await written(() => take('Dismiss', 'invisibility'))).toEqual(['Mira: Invisibility is dismissed.', 'gm']);
  });

  it.each(['gm', 'public'])('maintains and releases a spell that was cast for %s eyes alike', async (visibility) => {
    const { person, cast, written, take } = await atTable('okeefe', role);
    await cast('Detect Magic', visibility);
    await person.button('End Detect Magic').waitFor();
    expect(await written(() => take('Maintain', 'Detect Magic'))).toEqual([
      'Ilvane: Detect Magic is maintained.',
      visibility,
    ]);
    await person.button('End Detect Magic').waitFor({ state: 'detached' });
    expect(await written(() => take('Release', 'Detect Magic'))).toEqual([
      'Ilvane: Detect Magic is released, and ends.',
      visibility,
    ]);
  });

  it('counters in public a spell that the caster only knows', async () => {
    const { written, take } = await atTable('okeefe', role);
    expect((await written(() => take('Counter', 'Fireball')))[1]).toBe('public');
  });
});
