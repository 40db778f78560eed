// The harm that a GM lands from a player's cast goes with the cast.
import { expect, it } from 'vitest';
import { eventually, seating, useApp } from '../support/app.js';
import { useService } from '../support/service.js';

const service = useService();
const seated = seating(service, useApp());

const HARM = 'Ilvane takes 2 damage from Magic Missile';

/** Entry 3 is the cast, and 4 its landing. */
async function landed() {
  const { person: gm, table, caster } = await seated('arduin', { role: 'gm' });
  const victim = await table.caster('okeefe');
  const cast = { spell: 'Magic Missile', dice: { check: [15] }, targets: [{ casterId: victim.id, share: 2 }] };
  await (await table.member('player', 'Robin')).post(`${caster.url}/cast`, cast).expect(200);
  await gm.press(HARM);
  await gm.sees(`Done: ${HARM}`);
  const hp = async () => (await table.gm.get(victim.url)).body.sheet.hp.current;
  expect(await hp()).toBe(22);
  return { gm, table, caster, victim, hp };
}

it.each(['Undo no. 3', 'Undo the latest action'])('takes the harm back too with "%s"', async (button) => {
  const { gm, hp } = await landed();
  await gm.press(button);
  await eventually(hp).toBe(24);
  await eventually(() => gm.pool('Mana')).toBe(56);
  await gm.lacks(HARM);
});

it('says which entry keeps the harm from being taken back, and lets the next undo count', async () => {
  const { gm, table, caster, victim, hp } = await landed();
  await table.gm.post(`${victim.url}/adjust`, { damage: 1 }).expect(200);
  await gm.press('Undo the latest action');
  await gm.sees(`No. 3 is taken back, but not no. 4: ${HARM}. Entry 5, also about Ilvane, came later`);
  expect(await hp()).toBe(21);

  await table.gm.post(`${caster.url}/cast`, { spell: 'Web', dice: { check: [15] } }).expect(200);
  await gm.press('Undo the latest action');
  await gm.feed.sees('Taken back for Mira: no. 7.');
});

it('points to harm that an undo from elsewhere has left, until it is undone', async () => {
  const { gm, table, hp } = await landed();
  await table.gm.post(`${table.url}/log/3/undo`, {}).expect(200);
  await gm.feed.sees(`No. 4 still stands: ${HARM}.`);
  await gm.press('Undo no. 4');
  await gm.lacks('still stands');
  expect(await hp()).toBe(24);
});
