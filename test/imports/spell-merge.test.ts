import { describe, expect, it } from 'vitest';
import { changedFields, MergedSpells } from '../../src/imports/spells/merge.js';
import { builtInSpells } from '../../src/rules/spells/built-in.js';
import { readSpells, refusalOf } from './support.js';

const { lookUp, find } = builtInSpells.d20;

async function merged(file) {
  const spells = new MergedSpells(lookUp);
  for (const draft of (await readSpells(file)).spells) spells.add(draft);
  return spells.all();
}

describe('a spell that is built in', () => {
  it.each([
    ['Name,Level\nfireball,3', 'Fireball', []],
    ['Name,Level\nFireball*,3', 'Fireball', []],
    ['Name,Level\n**Fireball**,3', 'Fireball', []],
    ['Name,Level\nHaste (Reversible),3\nNAME,LEVEL', 'Haste', []],
    ['Name,Level\nColor Spray,Wiz 1\nColour Spray,Sor 1', 'Color Spray', []],
    ['Name,Level,Range,Damage\nFireball,3,,See text', 'Fireball', []],
    ['Name,Level,Save\nFireball,Wiz 3,½', 'Fireball', []],
    ['Name,Level\n"Cure Light Wounds, Mass",Clr 5', 'Mass Cure Light Wounds', []],
    ['Name,Level\nHold Person,Clr 2', 'Hold Person', []],
    ['Name,Level,Range\nFireball,3,60 ft.', 'Fireball', ['range']],
    ['Name,Level,Range,Damage\nFireball,3,Touch,None', 'Fireball', ['range', 'damage']],
    ['Name,Level,Save\nFireball,3,None', 'Fireball', ['save', 'savingThrow']],
    [[{ name: 'Fireball', level: 3, school: 'conjuration' }], 'Fireball', ['school']],
  ])('keeps each figure that %j does not give', async (file, name, changed) => {
    const spell = (await merged(file))[0]?.spell ?? expect.fail();
    expect(spell.name).toBe(name);
    expect(changedFields(find(name), spell).sort()).toEqual(changed.sort());
  });

  it.each([
    ['Name,Level\nFireball,4', { level: 4, classLevels: { sorcerer: 4, wizard: 4 } }],
    ['Name,Level\nFireball,Brd 4', { level: 3, classLevels: { sorcerer: 3, wizard: 3, bard: 4 } }],
    ['Name,Level,Damage\nCure Light Wounds,1,2d8', { damage: { count: { base: 2 }, healing: true } }],
    ["Name,Level\nZed's Fireball,3", { name: "Zed's Fireball", damage: find('Fireball').damage }],
  ])('is changed by %j', async (csv, spell) => {
    expect(await merged(csv)).toMatchObject([{ spell }]);
  });

  it('is refused under two names with different figures', async () => {
    const { detail } = await refusalOf(merged('Name,Level\nFireball,2\nFire Ball,4'));
    expect(detail).toContain('"Fireball" and "Fire Ball" are both Fireball, but differ in level.');
  });

  it("is not taken for a wizard's own spell of another level", async () => {
    const [only] = await merged("Name,Level\nZed's Fireball,5");
    expect([only?.spell.name, only?.spell.damage, only?.builtIn]).toEqual(["Zed's Fireball", undefined, undefined]);
  });
});
