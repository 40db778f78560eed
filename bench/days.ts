// An adventuring day for each ruleset: ten different casts, which a caster of middle level can nearly afford.

const D20 =
  'Mage Armor, Magic Missile, Web, Fireball, Shield, Scorching Ray, Haste, Sleep, Lightning Bolt, Invisibility';
const ADND = 'Shield, Magic Missile, Web, Fireball, Light, Burning Hands, Haste, Sleep, Lightning Bolt, Invisibility';

const day = (spells: string, sheet: object) => ({
  sheet,
  steps: spells.split(', ').map((spell) => ({ action: 'cast', input: { spell } })),
});

export const DAYS: Record<string, ReturnType<typeof day>> = {
  arduin: day(D20, { classes: [{ class: 'wizard', level: 9 }], abilities: { intelligence: 17 }, will: 6 }),
  okeefe: day(ADND, { level: 9, intelligence: 18, constitution: 12, race: 'elf', hp: { max: 24 } }),
  evisath: day(ADND, { level: 9, intelligence: 16, constitution: 12, hp: { max: 24 }, alignment: 'NG' }),
  spellcraft: day(D20, {
    level: 9,
    intelligence: 16,
    vitality: 30,
    spellcraft: { evocation: 12, conjuration: 9, transmutation: 11, enchantment: 8, abjuration: 10, illusion: 7 },
  }),
  enervation: day(ADND, { level: 9, memorized: ADND.split(', ') }),
};
