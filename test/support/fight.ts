// A table of casters to aim at.
const wizard = (fields = {}) => ({
  classes: [{ class: 'wizard', level: 9 }],
  abilities: { intelligence: 18 },
  will: 8,
  spellcraft: 8,
  hp: { max: 40 },
  ...fields,
});
const CLERIC = {
  classes: [{ class: 'cleric', level: 5 }],
  abilities: { wisdom: 16 },
  will: 8,
  hp: { max: 30, current: 10 },
};
export const fireball = (targets, total = 21) => ({
  spell: 'Fireball',
  targets,
  dice: { check: [15], damage: { total } },
});

/** Ann has Mira and Odo, Bob has Vex, and the lich is hidden. */
export async function fightAt(service) {
  const table = await service.campaign({ playersMaySupplyDice: true });
  const make = (id, name, sheet, fields) => table.caster('arduin', { id, name, sheet, ...fields });
  const casters = {
    mira: await make('mira', 'Mira', wizard(), { ownerId: 'ann' }),
    odo: await make('odo', 'Odo', CLERIC, { ownerId: 'ann' }),
    vex: await make('vex', 'Vex', wizard(), { ownerId: 'bob' }),
    lich: await make('lich', 'The lich', wizard(), { hidden: true }),
    oswin: await table.caster('evisath', { id: 'oswin', name: 'Oswin' }),
    tam: await table.caster('enervation', { id: 'tam', name: 'Tam' }),
  };
  const sheetOf = async (id) => (await table.gm.get(casters[id].url)).body.sheet;
  return {
    ...table,
    ...casters,
    ann: await table.member('player', 'ann'),
    bob: await table.member('player', 'bob'),
    sheetOf,
    hp: (...ids) => Promise.all(ids.map(async (id) => (await sheetOf(id)).hp.current)),
    act: (id, action, body, client = table.gm) => client.post(`${casters[id].url}/${action}`, body),
  };
}
