import { ageing, condition } from '../../engine/row-parts.js';
import { tableOf } from '../../engine/tables.js';
import { marks } from './marks.js';
import { BLOOD_USES } from './methods.js';
import { cursed, deformed, row, SPENT } from './rows.js';
import { WASTING } from './wasting.js';

export const standIns = {
  'critical-cast': {
    description: 'Never rolled: after a critical cast the player picks one row.',
    table: tableOf([
      'Unseen: nobody can tell that the caster cast the spell, and its material components are not used up.',
      'Swift: the spell takes effect first in the round, and the caster may still move at half their rate.',
      'Far: its range is doubled; a touch spell reaches 30 feet.',
      "Precise: it spares up to 3 creatures of the caster's choice in its area.",
      row('Lasting: its duration is doubled.', { kind: 'prolong', value: 2 }),
      row('Assured: the caster has +2 on their next casting roll within a turn.', {
        kind: 'modifier',
        label: 'Assured',
        value: 2,
        once: true,
        duration: { amount: '1', unit: 'turns' },
      }),
      'Wide: its area is half as large again, or it takes 1 more target.',
      'Piercing: magic resistance against it is halved, and dispelling it is at −4.',
      'Binding: saves against it are at −4.',
      'Fierce: it deals or heals 2 more points on each die.',
    ]),
  },
  'arcane-mishap': {
    description: 'A fumbled cast, from a disaster at 1 to a nuisance at 20.',
    table: tableOf([
      cursed(
        'The spell turns inward and takes root as a curse, until remove curse is cast by a caster above their level.',
      ),
      deformed("Raw magic remakes the caster's flesh for good."),
      'A rift lets through a hostile creature of 2 hit dice a spell level. It attacks the caster, and stays for [[2d6]] rounds.',
      row(
        'The spell bursts: 1d3 damage a spell level to all within 10 feet, the caster included, and as much again to each who fails a save against spells.',
        { kind: 'damage', amount: '1d3', perSpellLevel: true },
        { kind: 'damage', amount: '1d3', perSpellLevel: true, if: 'the caster fails the save' },
      ),
      'The spell strikes the wrong side: a harmful one hits the caster or the nearest ally, a helpful one the nearest foe.',
      cursed('The broken spell clings to the caster as a curse for 1d6 days.', { amount: '1d6', unit: 'days' }),
      row(
        'One other spell that the caster knows, chosen at random, slips away until they have had 1 day of full rest.',
        { kind: 'spell-lost', spell: 'other', amount: '1' },
      ),
      row(
        'The backlash knocks the caster senseless for 1d4 rounds.',
        condition('unconscious', undefined, { amount: '1d4', unit: 'rounds' }),
      ),
      row("The caster's focus cracks: −2 on casting rolls until they spend a day and 50 gp mending it.", {
        kind: 'modifier',
        label: 'Cracked focus',
        value: -2,
      }),
      deformed("The caster's body warps, and takes 2d6 days to right itself.", { amount: '2d6', unit: 'days' }),
      row(
        'The power burns the caster on its way out: 1d4 damage, and 1 more a spell level.',
        { kind: 'damage', amount: '1d4' },
        { kind: 'damage', amount: '1', perSpellLevel: true },
      ),
      'The nearest hostile creatures within a mile feel the surge, and arrive in [[1d6]] turns.',
      row(
        'A white flash blinds the caster for 1d4 rounds: −4 to hit, and 4 worse armour class.',
        condition('blind', undefined, { amount: '1d4', unit: 'rounds' }),
      ),
      row(
        "The caster's tongue locks for 1d4 rounds: no speech, and no spell with a verbal component.",
        condition('silenced', undefined, { amount: '1d4', unit: 'rounds' }),
      ),
      "The materials for [[1d4]] of the caster's spells, chosen at random, crumble to ash.",
      "Every plant within 10 feet withers, and [[1d4]] days of the caster's rations rot.",
      row("The caster's hands tremble for 1 turn: −1 on casting and attack rolls.", {
        kind: 'modifier',
        label: 'Trembling hands',
        value: -1,
        duration: { amount: '1', unit: 'turns' },
      }),
      'A gust throws the caster to the ground, and puts out every open flame within 20 feet.',
      row(
        'The caster glows a sickly green for 1d6 turns, and can neither hide nor surprise anyone.',
        condition('glowing', 'Glows green', { amount: '1d6', unit: 'turns' }),
      ),
      'A bang and a reek of brimstone: everything within 100 feet knows where the caster is.',
    ]),
  },
  'life-force-penalty': {
    description: 'A failed system shock after forcing with life force, from ruin at 1 to a bad hour at 20.',
    table: tableOf([
      row(
        "The caster's mind gutters out: feeblemind with no save, until heal or a wish is cast on them.",
        condition('feebleminded'),
      ),
      row('The spell feeds on all that the caster has learned: they lose 1 level.', {
        kind: 'loss',
        of: 'level',
        amount: '1',
      }),
      row('An incurable wasting disease takes 1 from each ability a month.', condition(WASTING, 'Wasting disease')),
      row('The caster ages 1d10 years, and must make a system shock roll or die of it.', ageing('1d10'), {
        kind: 'condition',
        id: 'dead',
        if: 'the system shock roll fails',
      }),
      row('The caster loses 1d4 wisdom for good.', { kind: 'loss', of: 'wisdom', amount: '1d4' }),
      cursed('Something fills the hollow left in the caster: a curse, until it is removed.'),
      deformed("The caster's drained body sets in a new shape, for good."),
      row(
        "The caster's mind goes dim: feeblemind with no save, for 1d4 days.",
        condition('feebleminded', undefined, { amount: '1d4', unit: 'days' }),
      ),
      row("The caster's heart is scarred: their maximum hit points fall by 1d4 for good.", {
        kind: 'loss',
        of: 'max-hp',
        amount: '1d4',
      }),
      row(
        'The caster collapses, and cannot be woken for 2d6 hours.',
        condition('unconscious', undefined, { amount: '2d6', unit: 'hours' }),
      ),
      deformed('The strain marks the caster for 1d4 months.', { amount: '1d4', unit: 'months' }),
      row('The caster loses 1d4 wisdom, and regains 1 point a week.', {
        kind: 'loss',
        of: 'wisdom',
        amount: '1d4',
        gradual: true,
        duration: { amount: '1', unit: 'weeks' },
      }),
      row(
        "Hostile creatures scent the caster's weakness: wandering monsters are twice as likely for 1d6 days.",
        condition('hunted', 'Draws wandering monsters', { amount: '1d6', unit: 'days' }),
      ),
      row("The caster's limbs waste: they lose 1d4 strength, and regain 1 point a day.", {
        kind: 'loss',
        of: 'strength',
        amount: '1d4',
        gradual: true,
        duration: { amount: '1', unit: 'days' },
      }),
      row(
        "For 1d4 days the caster's wounds do not heal by rest, and magical healing gives half.",
        condition('unhealing', 'Wounds do not heal', { amount: '1d4', unit: 'days' }),
      ),
      row(
        'A fever grips the caster for 1d4 days: −2 on attack rolls and saves.',
        condition('fever', 'Fever: −2 on attacks and saves', { amount: '1d4', unit: 'days' }),
      ),
      row(
        "The caster's body takes back what it can: plants within 10 feet of them die, wherever they go for 1 day.",
        condition('blight', 'Plants die within 10 feet', { amount: '1', unit: 'days' }),
      ),
      row(
        'The caster is spent: half movement until they have slept for 8 hours.',
        condition(SPENT, 'Half movement until a night of sleep'),
      ),
      row(
        'The caster reels for 1d4 rounds, and acts last in each.',
        condition('reeling', 'Acts last', { amount: '1d4', unit: 'rounds' }),
      ),
      row('The caster turns grey and cold for 1 hour: −1 on casting rolls.', {
        kind: 'modifier',
        label: 'Grey and cold',
        value: -1,
        duration: { amount: '1', unit: 'hours' },
      }),
    ]),
  },
  'blood-penalty': {
    description: "Every forcing with blood. Low is worse, and 18 to 20 exact no price; a victim's blood rolls at −3.",
    table: tableOf([
      row(
        'The blood wakes a beast: a 5% chance of incurable lycanthropy, for each time that the caster has ever forced with blood.',
        { kind: 'chance', id: 'lycanthropy', label: 'Incurable lycanthropy', percent: 5, counts: BLOOD_USES },
      ),
      row('What answers the blood takes its due: the caster loses 1 level.', {
        kind: 'loss',
        of: 'level',
        amount: '1',
      }),
      row(
        'The caster sees what answered: feeblemind with no save, for 2d6 days.',
        condition('feebleminded', undefined, { amount: '2d6', unit: 'days' }),
      ),
      row(
        "The caster's blood sours: an incurable disease takes 1 from each ability a month.",
        condition(WASTING, 'Wasting disease'),
      ),
      row(
        "The spell drinks 1d10 years of the caster's life, and they must make a system shock roll or die of it.",
        ageing('1d10'),
        { kind: 'condition', id: 'dead', if: 'the system shock roll fails' },
      ),
      cursed('The blood cries out against the caster: a curse, until they atone and it is removed.'),
      row("Whispers settle in the caster's head: they lose 1d4 wisdom for good.", {
        kind: 'loss',
        of: 'wisdom',
        amount: '1d4',
      }),
      deformed("The bargain is written on the caster's body, for good."),
      row(
        'Holy water burns the caster as it does the undead, for 1d6+1 a vial, until they atone.',
        condition('unholy', 'Burned by holy water'),
      ),
      cursed('A lesser power takes offence: a curse for 1d4 weeks.', { amount: '1d4', unit: 'weeks' }),
      "The scent carries: hostile creatures of as many hit dice as the caster's level find them within [[1d6]] hours.",
      deformed('The taint shows on the caster for 1d4 weeks.', { amount: '1d4', unit: 'weeks' }),
      row('Red dreams cost the caster 1d4 wisdom; they regain 1 point a day.', {
        kind: 'loss',
        of: 'wisdom',
        amount: '1d4',
        gradual: true,
        duration: { amount: '1', unit: 'days' },
      }),
      'Dread fills a circle 20 feet across around the caster, for 2 rounds a caster level, which is twice as long as the Fear spell: friend and foe save against spells or flee.',
      row('The cut will not close: whoever bled loses 1 hit point a round, for 1d4 rounds or until it is bound.', {
        kind: 'damage',
        amount: '1d4',
        if: 'the caster bled and the cut is not bound',
      }),
      'Every plant within 10 feet of the caster dies, and nothing grows there for a year.',
      row(
        'The caster smells of slaughter for 1 day: −2 on reaction rolls.',
        condition('reeking', 'Smells of slaughter', { amount: '1', unit: 'days' }),
      ),
      'No price: the caster tastes iron for an hour, and that is all.',
      'No price: the blood smokes away and leaves no stain.',
      'No price: the wound closes without a scar, though the hit points stay lost.',
    ]),
  },
  ...marks,
};
