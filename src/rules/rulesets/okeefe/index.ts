import { adjustAction } from '../../engine/adjust.js';
import { BURNING, waysToPutOut } from '../../engine/burning.js';
import { defineRuleset } from '../../engine/ruleset.js';
import { cast } from './cast.js';
import { counter } from './counter.js';
import { practice, scribe } from './downtime.js';
import { BROKEN_HAND } from './hands.js';
import { maintain, release } from './maintain.js';
import { passTime } from './pass-time.js';
import { POLYMORPHED } from './polymorph.js';
import { Pools, poolsOf } from './pools.js';
import { rulings } from './rulings.js';
import { ROUND, schemas } from './sheet.js';
import { specialize } from './specialize.js';

export const okeefe = defineRuleset({
  id: 'okeefe',
  name: "O'Keefe's roll-under magic",
  author: "Patrick O'Keefe",
  source: "The author's own rules, version III.4",
  terms:
    "The author allows the system to be shared and used free of charge, intact and without profit. Selling or publishing it, whole or in part, needs the author's permission. This project's licence covers its code, not the authors' systems.",
  edition: 'AD&D 2nd edition',
  description:
    'Any magus may try any spell, by a d20 at or under a target. Each cast tires the caster, and a wide margin brings a bonus or a disaster.',
  spellList: 'adnd2e',
  rulesVersion: 2,
  roundSeconds: ROUND,
  schemas: { ...schemas, pools: Pools },
  pools: poolsOf,
  spellsStack: true,
  followUps: waysToPutOut,
  drains: {
    power(sheet, amount) {
      sheet.powerUsed += amount;
    },
  },
  conditions: {
    [BURNING]: 'The caster takes damage in each round, until the fire is put out.',
    [BROKEN_HAND]: 'Counts as lacking S.',
    [POLYMORPHED]: "The race in the sheet's `polymorph` takes the place of the caster's own.",
    ethereal: 'From the bad table; the GM decides what the caster can reach.',
    storm: 'From the bad table; the GM decides how it hinders movement and combat.',
    deaf: 'From the bad table; the GM decides what it costs.',
  },
  actions: {
    cast,
    counter,
    maintain,
    release,
    practice,
    scribe,
    specialize,
    'pass-time': passTime,
    adjust: adjustAction(schemas),
  },
  rulings,
  example: {
    id: 'ilvane',
    name: 'Ilvane',
    sheet: {
      level: 9,
      intelligence: 18,
      constitution: 12,
      race: 'elf',
      hp: { max: 24 },
      spells: [
        { name: 'Magic Missile', level: 1 },
        { name: 'Fireball', level: 3, inBook: true },
      ],
      active: [{ name: 'Shield', secondsLeft: 1800 }],
      maintained: [{ name: 'Light', level: 1, rounds: 90 }],
    },
    options: { inclusiveFailureBands: true },
  },
});
