import { Choice, Choices, Count, Int, Items, Name, named, optional, Shape } from '../../../../schemas/build.js';
import { castFields } from '../../../../schemas/sheet.js';
import { MAX_SPELL_LEVEL } from '../../../../schemas/spell.js';
import { type InputOf, SPELL_DICE } from '../../engine/action.js';
import { breakdown, single, term } from '../../engine/breakdown.js';
import { marginOf, rollOver } from '../../engine/check.js';
import { requireRoomForConditions } from '../../engine/conditions.js';
import { d20 } from '../../engine/dice.js';
import { requireRoom } from '../../engine/names.js';
import { modifierTerms, requireComponents, type SeenSpell, scaleAt, spellAt } from '../../engine/spell.js';
import { counted } from '../../engine/words.js';
import { refuse } from '../../problems.js';
import { chooseClass, classesNamed, classesOf } from './classes.js';
import { failureOutcome, MISHAPS, overdrawFor, payMana, sufferFailure } from './consequences.js';
import { Distraction, distractionTerms } from './distractions.js';
import { componentsNeeded, damageWith, levelsAdded, METAMAGIC, reportMetamagic, stretch } from './metamagic.js';
import { baseManaTerm, poolsOf, ratingIn } from './pools.js';
import { defineAction } from './sheet.js';

export const MAX_BID = 10_000;

export const CounteredBy = named(
  'ArduinCounter',
  Shape(
    { rating: Int(0, 100_000, "The counterer's rating."), bid: Count(MAX_BID, 'The extra mana that he bid.') },
    "From the opponent's successful `counter`.",
  ),
);

const input = {
  ...castFields,
  class: optional(Name('Which class casts. Left out: the first on the sheet that can.')),
  using: optional(Choice(['will', 'spellcraft'], 'The modifier to roll with. Left out: the higher, `will` on a tie.')),
  metamagic: Choices(METAMAGIC, 'Metamagic to apply. A feat that the caster lacks is pushed, at a price.'),
  heighten: Count(MAX_SPELL_LEVEL, 'Levels added by Heighten Spell.'),
  extraDice: Count(MAX_BID, 'More damage dice, at 1 mana each.'),
  extraMana: Count(MAX_BID, 'Mana for more range or duration, as the GM rules.'),
  stabilize: Count(MAX_BID, 'Mana spent to lower the DC; also a bid against a counter.'),
  distractions: Items(Distraction, 50, 'Each may raise the DC.'),
  counteredBy: optional(CounteredBy),
  overdraw: optional(
    Shape({ constitution: Count(1000, 'The most constitution to pay.') }, 'Consent to cast without enough mana.'),
  ),
};
type Input = InputOf<typeof input>;

/** Dice that grow with level start at the lowest level that could cast the spell; mana buys the rest. */
function damageCount({ name, level, damage }: SeenSpell, rating: number, extraDice: number): number | undefined {
  const base = damage && scaleAt(damage.count, Math.max(1, 2 * level - 1));
  if (extraDice === 0) return base;
  if (base === undefined || !damage?.count.plus) refuse('too-many-dice', `${name} has no dice that grow with level.`);
  const room = Math.max(0, scaleAt(damage.count, rating) - base);
  if (extraDice > room)
    refuse('too-many-dice', `At rating ${rating}, ${name} takes ${room} extra dice, not ${extraDice}.`);
  return base + extraDice;
}

interface Strain {
  /** The spell's level with all its metamagic. */
  level: number;
  over: number;
  pushed: number;
  spontaneous: boolean;
}

const overLabel = (over: number) => `${counted(over, 'level')} above the caster's highest`;
const pushedLabel = (pushed: number) => `${counted(pushed, 'level')} of metamagic without the feat`;
const extraLabel = (dice: number, mana: number) =>
  [dice && `${dice} extra ${dice === 1 ? 'die' : 'dice'}`, mana && `${mana} for range or duration`]
    .filter(Boolean)
    .join(', ');

function manaCost({ level, over, pushed, spontaneous }: Strain, { extraDice, extraMana, stabilize }: Input) {
  return breakdown([
    baseManaTerm(level),
    over > 0 && term('over-level', overLabel(over), (spontaneous ? 1 : 2) * over),
    pushed > 0 && term('pushed', pushedLabel(pushed), 2 * pushed),
    extraDice + extraMana > 0 && term('extra', extraLabel(extraDice, extraMana), extraDice + extraMana),
    term('stabilize', 'Stabilizing', stabilize),
  ]);
}

function strainTerms({ level, over, pushed, spontaneous }: Strain, { extraDice, extraMana, stabilize }: Input) {
  const extra = extraDice + extraMana;
  return [
    term('base', `Level ${level} spell`, 5 + 2 * level),
    over > 0 && term('over-level', overLabel(over), 2 * over),
    pushed > 0 && term('pushed', pushedLabel(pushed), (spontaneous ? 2 : 3) * pushed),
    extra > 0 && term('extra', `${extra} extra mana`, Math.ceil(extra / 2)),
    stabilize > 0 && term('stabilize', `Stabilized with ${stabilize} mana`, -stabilize),
  ];
}

function counterTerm({ rating: theirs, bid }: NonNullable<Input['counteredBy']>, rating: number) {
  const label = `Countered at rating ${theirs} against ${rating}${bid ? `, with a bid of ${bid}` : ''}`;
  return term('counter', label, Math.max(5, theirs - rating + 5) + bid);
}

export const cast = defineAction({
  summary: 'Cast a spell',
  description:
    'Pays mana and rolls a d20 against the DC. A bad miss is a mishap, and a natural 1 bars the spell until he sleeps.',
  input,
  outcomes: ['success', 'fizzle', ...MISHAPS],
  rolls: { check: d20, damage: SPELL_DICE },
  tables: MISHAPS,
  costs: { mana: 'mana', constitution: 'constitution' },
  example: { input: { spell: 'Fireball', extraDice: 4 } },

  plan(scene, given) {
    const { sheet, options } = scene;
    const classes = classesOf(sheet, options);
    const { added, pushed } = levelsAdded(given.metamagic, given.heighten, sheet.feats);
    const { caster, spell } = chooseClass(sheet, classesNamed(classes, given.class), scene.spell(given.spell), added);
    const { tradition, style } = caster.casting;
    const components = componentsNeeded(spell, given.metamagic);
    requireComponents(spell, components, given.lacking);
    requireRoom(sheet.barred, 'barred');

    const pools = poolsOf(sheet, options, classes);
    const rating = ratingIn(pools, caster);
    const level = spell.level + added;
    const highest = Math.max(
      ...classes.map((each) => (each.casting?.tradition === tradition ? each.highestSpellLevel : 0)),
    );
    const strain = { level, over: Math.max(0, level - highest), pushed, spontaneous: style === 'spontaneous' };

    const scaled = spellAt(spell, rating, damageCount(spell, rating, given.extraDice));
    scaled.report.effectiveLevel = level;
    stretch(scaled, given.metamagic);

    const mana = manaCost(strain, given);
    const overdraw = overdrawFor(sheet, mana.total, pools.mana.current, given);
    if (overdraw) requireRoomForConditions(sheet);

    const target = breakdown([
      ...strainTerms(strain, given),
      components.includes('S') && term('spell-failure', `${sheet.spellFailure}% spell failure`, sheet.spellFailure / 5),
      ...distractionTerms(given.distractions, level, sheet.concentration),
      given.counteredBy && counterTerm(given.counteredBy, rating),
      overdraw &&
        term(
          'overdraw',
          `Overdrawn: ${overdraw.paid} paid in constitution, ${overdraw.unpaid} unpaid`,
          overdraw.paid + 3 * overdraw.unpaid,
        ),
    ]);
    const using = given.using ?? (sheet.spellcraft > sheet.will ? 'spellcraft' : 'will');
    const bonus = breakdown([
      term(using, using === 'will' ? 'Will save' : 'Spellcraft', sheet[using]),
      ...modifierTerms(sheet, spell, given.modifiers),
    ]);
    const check = rollOver(target, bonus);
    const twentyWorks = options.natural20Succeeds && using === 'will';

    return {
      spell: scaled.report,
      damage: scaled.damage,
      check,
      costs: { mana, ...(overdraw?.paid && { constitution: single('overdraw', 'In place of mana', overdraw.paid) }) },
      decide(dice) {
        const natural = dice.roll('check', d20);
        const short = -marginOf(check, natural);
        const success = natural !== 1 && (short <= 0 || (natural === 20 && twentyWorks));
        return {
          outcome: success ? 'success' : failureOutcome(short, options, overdraw !== undefined),
          success,
          natural,
        };
      },
      apply(aftermath, verdict) {
        reportMetamagic(aftermath, given.metamagic);
        payMana(aftermath, mana.total, pools.mana.max.total, overdraw);
        if (!verdict.success) {
          return sufferFailure(aftermath, verdict, {
            spell,
            tradition,
            rating,
            maxMana: pools.mana.max.total,
            overdrawn: !!overdraw,
          });
        }
        aftermath.spellWorks(scaled, damageWith(aftermath, scaled, given.metamagic));
        return `${spell.name} works`;
      },
    };
  },
});
