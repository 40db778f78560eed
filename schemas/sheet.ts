// The parts of a sheet, and of a cast, that every ruleset has.
import {
  Choices,
  Count,
  Flag,
  gmsCall,
  Int,
  Items,
  Name,
  named,
  optional,
  orElseField,
  Shape,
  SpellName,
  type Static,
  state,
  titled,
} from './build.js';
import { COMPONENTS, School, SpellRef } from './spell.js';

export const MAX_CONDITIONS = 200;
export const MAX_SECONDS = 1e15;
export const MIN_HP = -10;
export const MAX_HP = 100_000;

export const conditionFields = {
  id: titled(
    'Condition',
    Name('Such as `stunned`. `coma`, `stunned`, `feebleminded` and `dead` stop a caster from acting.'),
  ),
  label: optional(Name('How to show it.')),
  severity: optional(Int(1, 100, 'For a condition that comes in steps, such as a broken hand: higher is worse.')),
  secondsLeft: optional(Int(1, MAX_SECONDS, 'Without it, the condition lasts until it is removed.')),
};
export const Condition = named('Condition', Shape(conditionFields, 'Something that ails a caster.'));
export type Condition = Static<typeof Condition>;

const modifierFields = {
  label: Name('Why.'),
  value: Int(-1000, 1000, 'Positive always helps the caster.'),
};
const Modifier = named('Modifier', Shape(modifierFields, "The GM's call for one cast."));
export type Modifier = Static<typeof Modifier>;

const StandingModifier = named(
  'StandingModifier',
  Shape(
    { ...modifierFields, school: optional(School), spell: optional(SpellName('Only for this spell.')) },
    'A ring, a curse: it applies to every cast that matches all that it names.',
  ),
);

export const commonSheetFields = {
  conditions: state(Items(Condition, MAX_CONDITIONS, 'What ails the caster now.')),
  modifiers: titled(
    'Standing modifiers',
    Items(StandingModifier, 200, 'Standing modifiers, such as a ring or a curse.'),
  ),
};

export const hitPointFields = {
  max: titled('Maximum', Int(1, MAX_HP, 'Hit points when unhurt.')),
  current: state(orElseField(Int(MIN_HP, MAX_HP, 'Hit points now; `max` if left out.'), 'max')),
};
export const temporaryHitPoints = state(Count(MAX_HP, 'Lost before the real ones.'));

export const restedField = state(Flag('Set by a night of sleep and cleared by `prepare`, which needs it.', true));

export interface HitPoints {
  max: number;
  current: number;
  temporary?: number;
}

/** Read-only at every depth. Sheets, options and spells are cached and shared, so a rule must never change one. */
export type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

export interface CommonSheet {
  conditions: readonly Condition[];
  modifiers: readonly Static<typeof StandingModifier>[];
  hp?: HitPoints;
}

export const castFields = {
  spell: SpellRef,
  modifiers: gmsCall(Items(Modifier, 100, "The GM's call for this one cast.")),
  lacking: titled(
    'Components lacking',
    Choices(COMPONENTS, 'Components that the caster cannot supply now: gagged, bound, no pouch.'),
  ),
};
