// `pass-time` and `adjust`, which every ruleset has.
import { Count, Items, Name, type TProperties } from '../../../schemas/build.js';
import { type CommonSheet, Condition, MAX_CONDITIONS, MAX_HP } from '../../../schemas/sheet.js';
import type { Action, InputOf, NoFields, OptionsOf, RulesetShapes, SheetOf, TypedAction } from './action.js';
import type { Aftermath } from './aftermath.js';
import { countedDown, damaged, hasCondition, healed, withConditions, withoutConditions } from './conditions.js';
import type { Dice } from './dice.js';
import type { Scene } from './scene.js';
import { type Passage, passageOf, type TimeInput, timeFields, timeInWords } from './time.js';

/** An action with no check, table, cost or report. */
type PlainAction<Shapes extends RulesetShapes, Fields extends TProperties, Roll extends string = never> = TypedAction<
  Shapes,
  { fields: Fields; outcome: 'success'; roll: Roll; table: never; cost: never; reports: NoFields }
>;

interface Recovery<Sheet, Options extends object, Fields extends TProperties, Roll extends string> {
  description: string;
  rolls?: Record<Roll, Dice>;
  /** Inputs besides the time. Each needs a default, since a party's `pass-time` sends only the time. */
  input?: Fields;
  /** What time does in this ruleset. The conditions are counted down afterwards. */
  recover: (
    aftermath: Aftermath<Sheet, NoInfer<Roll>>,
    passage: Passage,
    input: InputOf<Fields>,
    scene: Scene<Sheet, Options>,
  ) => void;
}

export function passTimeAction<
  Shapes extends RulesetShapes,
  Fields extends TProperties = NoFields,
  Roll extends string = never,
>(_schemas: Shapes, recovery: Recovery<SheetOf<Shapes>, OptionsOf<Shapes>, Fields, Roll>) {
  const { description, rolls, input, recover } = recovery as unknown as Recovery<CommonSheet, object, NoFields, string>;
  const action: Action<CommonSheet, object, typeof timeFields> = {
    summary: 'Pass time',
    description: `The only action that moves time; the units are summed, up to ten years. Conditions count down. ${description}`,
    input: { ...timeFields, ...input },
    rolls,
    example: { input: { hours: 8, resting: true } },
    despite: true,
    gmOnly: () => 'passing time',
    plan(scene, given: TimeInput) {
      const passage = passageOf(given, scene.roundSeconds);
      return {
        apply(aftermath) {
          recover(aftermath, passage, given, scene);
          aftermath.sheet.conditions = countedDown(aftermath.sheet.conditions, passage.seconds);
          return `Time passes: ${timeInWords(given)}${given.resting ? ' of rest' : ''}`;
        },
      };
    },
  };
  return action as unknown as PlainAction<Shapes, typeof timeFields & NoInfer<Fields>, NoInfer<Roll>>;
}

const conditionInput = {
  addConditions: Items(Condition, MAX_CONDITIONS, 'Where one is already there, the longer is kept.'),
  removeConditions: Items(Name("A condition's id."), MAX_CONDITIONS, 'Removed before any are added.'),
};
const hitPointInput = {
  damage: Count(MAX_HP, 'Hit points lost; they stop at −10.'),
  healing: Count(MAX_HP, 'Hit points regained, up to `max`. Nothing heals the dead.'),
};
type EveryInput = typeof conditionInput & typeof hitPointInput;
type AdjustInput<Shapes extends RulesetShapes> = 'hp' extends keyof Shapes['sheet']['properties']
  ? EveryInput
  : typeof conditionInput;

/** It takes damage and healing if the sheet has `hp`. */
export function adjustAction<Shapes extends RulesetShapes>(schemas: Shapes) {
  const hitPoints = 'hp' in schemas.sheet.properties;
  const action: Action<CommonSheet, object, EveryInput> = {
    summary: hitPoints ? 'Take damage, heal, or change conditions' : 'Change conditions',
    description: 'What happens to a caster between spells. Removals come first, then additions, damage and healing.',
    input: { ...conditionInput, ...(hitPoints && hitPointInput) } as EveryInput,
    example: { input: { ...(hitPoints && { damage: 3 }), addConditions: [{ id: 'dazzled', secondsLeft: 60 }] } },
    despite: true,
    gmOnly: ({ healing, removeConditions }) =>
      (healing > 0 && 'healing') || (removeConditions.length > 0 && 'removing a condition'),
    plan({ sheet }, { addConditions, removeConditions, damage, healing }) {
      const conditions = withConditions(withoutConditions(sheet.conditions, removeConditions), addConditions);

      return {
        apply({ sheet: after }) {
          after.conditions = conditions;
          const heals = healing > 0 && !hasCondition(after, 'dead');
          if (after.hp && damage) after.hp = damaged(after.hp, damage);
          if (after.hp && heals) after.hp = healed(after.hp, healing);
          const events = [
            ...removeConditions.map((id) => `no longer ${id}`),
            ...addConditions.map(({ id, label }) => `now ${label ?? id}`),
            damage > 0 && `${damage} damage`,
            healing > 0 && (heals ? `${healing} healing` : 'no healing for the dead'),
          ];
          return `Adjusted: ${events.filter(Boolean).join(', ') || 'nothing'}`;
        },
      };
    },
  };
  return action as unknown as PlainAction<Shapes, AdjustInput<Shapes>>;
}
