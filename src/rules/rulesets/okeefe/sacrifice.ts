// What a caster may give up for a better target: health, valuables, or a life.
import {
  Choice,
  Count,
  Flag,
  gmsCall,
  Int,
  Num,
  named,
  optional,
  orElse,
  Shape,
  type Static,
  titled,
} from '../../../../schemas/build.js';
import { MAX_HP } from '../../../../schemas/sheet.js';
import type { Aftermath } from '../../engine/aftermath.js';
import { type MaybeTerm, single, term } from '../../engine/breakdown.js';
import { d } from '../../engine/dice.js';
import { factOf } from '../../engine/spell.js';
import { DAY, WEEK } from '../../engine/time.js';
import { counted, signed } from '../../engine/words.js';
import { refuse } from '../../problems.js';
import type { Casting } from './casting.js';
import { type Options, requireRule } from './options.js';
import { constitutionLeft, sizeOf } from './power.js';
import { ATTRIBUTES, type Sheet } from './sheet.js';

export const Sacrifice = named(
  'OkeefeSacrifice',
  Shape(
    {
      hp: titled('Hit points', Count(MAX_HP, "The caster's own hit points: +2 each, divided by the power.")),
      attributes: titled(
        'Attribute points',
        Count(1000, 'Attribute points, which return in time: +5 each, divided by the power.'),
      ),
      gemsGp: titled(
        'Gems (gp)',
        gmsCall(orElse(Num(0, 1e9, 'Gems, by their worth in gold pieces: +1 for each full 500.'), 0)),
      ),
      herbs: gmsCall(Count(1000, 'The bonus that the GM gives for rare herbs.')),
      itemPlus: titled(
        "Item's plus",
        gmsCall(orElse(Int(-100, 100, "A magic item's plus, negative when it is cursed: +2 each."), 0)),
      ),
      prepared: Flag('The gems, herbs or item were made ready beforehand, so they need no `ritual`.'),
      creature: optional(
        gmsCall(
          Shape(
            {
              kind: Choice(['animal', 'human'], 'An animal gives +2 a hit die and a human +3, divided by the power.'),
              hitDice: Num(0, 1000, 'Its hit dice, in quarters if it is small.', 0.25),
            },
            'A life, for necromancy and divination only.',
          ),
        ),
      ),
    },
    'What is given up for this cast, whether it works or not.',
  ),
);
type Sacrifice = Static<typeof Sacrifice>;

export const sacrificeRolls = { attribute: d(3), 'recovery-weeks': d(6, 2, -2), 'recovery-days': d(4, 2, -1) };

function personalTerms({ sheet, options, power, hp: left }: Casting, { hp, attributes }: Sacrifice): MaybeTerm[] {
  if (!hp && !attributes) return [];
  requireRule(options, 'personalSacrifice');
  if (hp && hp >= left.current) {
    refuse('sacrifice-too-large', `The caster offers ${hp} of ${left.current} hit points, and must keep 1.`, {
      field: 'sacrifice.hp',
    });
  }
  const constitution = constitutionLeft(sheet);
  if (attributes && attributes >= constitution) {
    const offer = `The caster offers ${counted(attributes, 'attribute point')}, and all could fall on constitution`;
    refuse('sacrifice-too-large', `${offer}, which is ${constitution} and must stay at 1 or more.`, {
      field: 'sacrifice.attributes',
    });
  }
  const size = sizeOf(power);
  const sacrificed = (id: string, count: number, noun: string, each: number) =>
    count > 0 && term(id, `${counted(count, noun)} sacrificed, × ${each} / power ${size}`, each * count, size);
  return [
    sacrificed('sacrifice-hp', hp, 'hit point', options.hpSacrificeBonus),
    sacrificed('sacrifice-attributes', attributes, 'attribute point', options.attributeSacrificeBonus),
  ];
}

function objectTerms({ options, given }: Casting, { gemsGp, herbs, itemPlus, prepared }: Sacrifice): MaybeTerm[] {
  if (!gemsGp && !herbs && !itemPlus) return [];
  requireRule(options, 'objectSacrifice');
  if (!given.ritual && !prepared) {
    refuse(
      'needs-ritual',
      'Gems, herbs and items can be sacrificed only in a ritual, or if they were prepared beforehand.',
      { field: 'ritual' },
    );
  }
  return [
    term(
      'sacrifice-gems',
      `Gems worth ${gemsGp} gp, at ${options.gemGoldPerPoint} a point`,
      Math.floor(gemsGp / options.gemGoldPerPoint),
    ),
    term('sacrifice-herbs', 'Rare herbs', herbs),
    term('sacrifice-item', `A ${signed(itemPlus)} item sacrificed`, options.itemSacrificeBonus * itemPlus),
  ];
}

function creatureTerm({ options, spell, power }: Casting, { creature }: Sacrifice): MaybeTerm {
  if (!creature) return undefined;
  requireRule(options, 'creatureSacrifice');
  const school = factOf(spell, 'school');
  if (school !== 'necromancy' && school !== 'divination') {
    refuse('wrong-school', `A creature can be sacrificed only for necromancy or divination, not for ${school}.`, {
      field: 'sacrifice.creature',
    });
  }
  const each = creature.kind === 'human' ? options.humanSacrificeBonus : options.animalSacrificeBonus;
  const label = `Sacrificed ${creature.kind}: hit dice ${creature.hitDice} × ${each} / power ${sizeOf(power)}`;
  return term('sacrifice-creature', label, each * creature.hitDice, sizeOf(power));
}

/** Refuses a sacrifice that the caster cannot make. */
export function sacrificeTerms(casting: Casting): MaybeTerm[] {
  const { sacrifice } = casting.given;
  if (!sacrifice) return [];
  return [...personalTerms(casting, sacrifice), ...objectTerms(casting, sacrifice), creatureTerm(casting, sacrifice)];
}

export const sacrificeCosts = ({ hp, attributes }: Sacrifice) => ({
  ...(hp && { hp: single('sacrifice', 'Sacrificed; the healing proficiency cannot restore them', hp) }),
  ...(attributes && { attributes: single('sacrifice', 'Sacrificed; they return in time', attributes) }),
});

/** Names an offering in the caster's favour that no sheet tracks. */
export const untrackedOffering = ({ gemsGp, herbs, itemPlus, creature }: Sacrifice) =>
  (herbs > 0 && 'a bonus for herbs') ||
  ((gemsGp > 0 || itemPlus > 0) && 'an object sacrificed') ||
  (creature && 'a creature sacrificed');

function loseAttributePoint(
  aftermath: Aftermath<Sheet, keyof typeof sacrificeRolls>,
  options: Options,
): Sheet['attributeLosses'][number] {
  const { dice } = aftermath;
  const { attributeWeekDice: weekDice, attributeDayDice: dayDice } = options;
  const attribute = ATTRIBUTES[dice.roll('attribute', sacrificeRolls.attribute) - 1] ?? 'constitution';
  const weeks = dice.roll('recovery-weeks', d(6, weekDice, -weekDice));
  const secondsLeft = weeks * WEEK + dice.roll('recovery-days', d(4, dayDice, 1 - dayDice)) * DAY;
  aftermath.effect('attribute-lost', `The caster loses 1 ${attribute} for ${counted(secondsLeft / DAY, 'day')}.`, 1);
  return { attribute, secondsLeft };
}

export function paySacrifice(
  aftermath: Aftermath<Sheet, keyof typeof sacrificeRolls>,
  { hp, attributes, creature }: Sacrifice,
  options: Options,
): void {
  const { sheet } = aftermath;
  if (hp) sheet.hp = { ...sheet.hp, current: sheet.hp.current - hp };
  if (attributes) {
    const losses = Array.from({ length: attributes }, () => loseAttributePoint(aftermath, options));
    sheet.attributeLosses = [...sheet.attributeLosses, ...losses];
  }
  if (creature?.kind === 'human') aftermath.effect('evil-act', 'Sacrificing a human is an evil act.');
}
