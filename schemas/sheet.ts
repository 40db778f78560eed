// The parts of a sheet, and of a cast, that every ruleset has.
import {
  Bool,
  Choice,
  Choices,
  Count,
  Flag,
  gmsCall,
  Int,
  Items,
  List,
  Name,
  named,
  optional,
  orElseField,
  Shape,
  SpellName,
  type Static,
  state,
  Text,
  titled,
} from './build.js';
import { MAX_CONSEQUENCES } from './consequence.js';
import { MAX_TARGETS, type PlayState, playStateFields, SecondsLeft } from './play-state.js';
import { COMPONENTS, School, SpellRef } from './spell.js';

export { MAX_SECONDS } from './play-state.js';

export const MAX_CONDITIONS = 200;
export const MAX_MODIFIERS = 200;
export const MAX_SEVERITY = 10_000;
export const MIN_HP = -10;
export const MAX_HP = 100_000;

export const conditionFields = {
  id: titled(
    'Condition',
    Name("Such as `stunned`. A ruleset's description lists those that its rules know; any other is only kept."),
  ),
  label: optional(Name('How to show it.')),
  severity: optional(
    Int(1, MAX_SEVERITY, 'For a condition that comes in steps, such as a broken hand or years aged: higher is worse.'),
  ),
  secondsLeft: optional(SecondsLeft('Without it, the condition lasts until it is removed.')),
};
export const Condition = named('Condition', Shape(conditionFields, 'Something that ails a caster.'));
export type Condition = Static<typeof Condition>;

const modifierFields = {
  label: Name('Why.'),
  value: Int(-1000, 1000, 'Positive always helps the caster.'),
};
const Modifier = named('Modifier', Shape(modifierFields, "The GM's call for one cast."));
export type Modifier = Static<typeof Modifier>;

export const standingModifierFields = {
  ...modifierFields,
  school: optional(School),
  spell: optional(SpellName('Only for this spell.')),
  component: optional(Choice(COMPONENTS, 'Only for spells with this component.')),
  once: optional(Bool('The next cast that it applies to uses it up.')),
  secondsLeft: optional(SecondsLeft('Without it, the modifier lasts until it is removed.')),
};
const StandingModifier = named(
  'StandingModifier',
  Shape(standingModifierFields, 'A ring, a curse: it applies to every cast that matches all that it names.'),
);
export type StandingModifier = Static<typeof StandingModifier>;

export const MAX_SAVE_LABEL = 1000;

const PendingSave = named(
  'PendingSave',
  Shape(
    {
      label: Text(MAX_SAVE_LABEL, 'The save, and what hangs on it.'),
      input: Shape(
        {
          addConditions: optional(List(Condition, MAX_CONSEQUENCES, 'Conditions gained.')),
          addModifiers: optional(List(StandingModifier, MAX_CONSEQUENCES, 'Modifiers gained.')),
          damage: optional(Int(1, MAX_HP, 'Damage taken.')),
        },
        'What to send to `adjust` if the save fails.',
      ),
      secondsLeft: SecondsLeft('Until it lapses.'),
    },
    'A save that a row of a table has called for.',
  ),
);
export type PendingSave = Static<typeof PendingSave>;

export const commonSheetFields = {
  conditions: state(Items(Condition, MAX_CONDITIONS, 'What ails the caster now.')),
  modifiers: titled(
    'Standing modifiers',
    state(Items(StandingModifier, MAX_MODIFIERS, 'Standing modifiers, such as a ring or a curse.')),
  ),
  ...playStateFields,
  pendingSaves: optional(
    state(
      titled('Saves to make', List(PendingSave, 50, 'Each waits a round, or until the next cast, for its follow-up.')),
    ),
  ),
};

export const hitPointFields = {
  max: titled('Maximum', Int(1, MAX_HP, 'Hit points when unhurt.')),
  current: state(orElseField(Int(MIN_HP, MAX_HP, 'Hit points now; `max` if left out.'), 'max')),
};
export const optionalHitPoints = optional(
  titled('Hit points', named('HitPoints', Shape(hitPointFields, 'Left out, damage is reported and not applied.'))),
);
export const temporaryHitPoints = state(Count(MAX_HP, 'Lost before the real ones.'));

export const restedField = state(Flag('Set by a night of sleep and cleared by `prepare`, which needs it.', true));

export interface HitPoints {
  max: number;
  current: number;
  temporary?: number;
}

/** Read-only at every depth. Sheets, options and spells are cached and shared, so a rule must never change one. */
export type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

export interface CommonSheet extends Frozen<PlayState> {
  conditions: readonly Condition[];
  modifiers: readonly StandingModifier[];
  pendingSaves?: Frozen<PendingSave[]>;
  hp?: HitPoints;
}

const Target = named('Target', Shape({ name: Name('Anyone, or anything.') }, 'Whom a spell is cast on.'));

export const targetFields = {
  targets: optional(List(Target, MAX_TARGETS, 'They are named in the summary, and in `active`.')),
};

export const castFields = {
  spell: SpellRef,
  ...targetFields,
  modifiers: gmsCall(Items(Modifier, 100, "The GM's call for this one cast.")),
  lacking: titled(
    'Components lacking',
    Choices(COMPONENTS, 'Components that the caster cannot supply now: gagged, bound, no pouch.'),
  ),
};
