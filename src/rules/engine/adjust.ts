// The action `adjust`: what happens to a caster between spells.
import { Count, gmsCall, gmsOnly, Int, Items, Name, named, optional, Shape } from '../../../schemas/build.js';
import { TimeUnit } from '../../../schemas/consequence.js';
import {
  type CommonSheet,
  conditionFields,
  MAX_CONDITIONS,
  MAX_HP,
  MAX_MODIFIERS,
  standingModifierFields,
} from '../../../schemas/sheet.js';
import { invalid } from '../problems.js';
import type { Action, PlainAction, RulesetShapes } from './action.js';
import { withConditions, withoutConditions } from './conditions.js';
import { heal, hurt } from './hit-points.js';
import { nameKey } from './names.js';
import { settleSave } from './saves.js';
import { secondsIn } from './time.js';
import { capitalised, signed } from './words.js';

const duration = optional(
  named('Duration', Shape({ value: Int(1, 1_000_000, 'How many.'), unit: TimeUnit }, 'In place of `secondsLeft`.')),
);
const NewCondition = named('NewCondition', Shape({ ...conditionFields, duration }, 'A condition to add.'));
const NewModifier = named('NewModifier', Shape({ ...standingModifierFields, duration }, 'A standing modifier to add.'));

const listInput = {
  addConditions: Items(NewCondition, MAX_CONDITIONS, 'Where one is already there, the longer is kept.'),
  removeConditions: gmsOnly(Items(Name("A condition's id."), MAX_CONDITIONS, 'Removed before any are added.')),
  addModifiers: gmsCall(Items(NewModifier, MAX_MODIFIERS, "Standing modifiers. A positive one is the GM's call.")),
  removeModifiers: gmsOnly(Items(Name("A modifier's label."), MAX_MODIFIERS, 'Removed before any are added.')),
};
const hitPointInput = {
  damage: Count(MAX_HP, 'Hit points lost; they stop at −10.'),
  healing: gmsOnly(Count(MAX_HP, 'Hit points regained, up to `max`. Nothing heals the dead.')),
};
type EveryInput = typeof listInput & typeof hitPointInput;
type AdjustInput<Shapes extends RulesetShapes> = 'hp' extends keyof Shapes['sheet']['properties']
  ? EveryInput
  : typeof listInput;

interface Lasting {
  secondsLeft?: number;
  duration?: { value: number; unit: TimeUnit };
}

const inSeconds = <Item extends Lasting>(items: readonly Item[], field: string, roundSeconds: number) =>
  items.map(({ duration, ...item }, index) => {
    if (!duration) return item;
    if (item.secondsLeft) invalid(`/${field}/${index}/duration`, 'Give `duration` or `secondsLeft`, not both.');
    return { ...item, secondsLeft: duration.value * secondsIn(duration.unit, roundSeconds) };
  });

/** It takes damage and healing if the sheet may have `hp`. */
export function adjustAction<Shapes extends RulesetShapes>(schemas: Shapes) {
  const hitPoints = 'hp' in schemas.sheet.properties;
  const action: Action<CommonSheet, object, EveryInput> = {
    summary: `${hitPoints ? 'Take damage, heal, or change' : 'Change'} conditions and modifiers`,
    description:
      'What happens to a caster between spells. Removals come first, then additions, damage and healing. Only a GM may remove or heal.',
    input: { ...listInput, ...(hitPoints && hitPointInput) } as EveryInput,
    example: { input: { ...(hitPoints && { damage: 3 }), addConditions: [{ id: 'dazzled', secondsLeft: 60 }] } },
    despite: true,
    gmOnly: ({ healing, removeConditions, removeModifiers }) =>
      (healing > 0 && 'healing') ||
      (removeConditions.length > 0 && 'removing a condition') ||
      (removeModifiers.length > 0 && 'removing a modifier'),
    gmCall: ({ addModifiers }) => addModifiers.some(({ value }) => value > 0) && 'a positive modifier',
    plan({ sheet, roundSeconds }, { addConditions, removeConditions, addModifiers, removeModifiers, damage, healing }) {
      const conditions = withConditions(
        withoutConditions(sheet.conditions, removeConditions),
        inSeconds(addConditions, 'addConditions', roundSeconds),
      );
      const gone = new Set(removeModifiers.map(nameKey));
      const modifiers = [
        ...sheet.modifiers.filter(({ label }) => !gone.has(nameKey(label))),
        ...inSeconds(addModifiers, 'addModifiers', roundSeconds),
      ];

      return {
        adds: {
          conditions: conditions.length - sheet.conditions.length,
          modifiers: modifiers.length - sheet.modifiers.length,
        },
        apply({ sheet: after, ruleset }) {
          after.conditions = conditions;
          after.modifiers = modifiers;
          settleSave(after, { addConditions, addModifiers, damage });
          const events = [
            ...removeConditions.map((id) => `no longer ${id}`),
            ...removeModifiers.map((label) => `${label} removed`),
            ...addConditions.map(({ id, label }) => `now ${label ?? id}`),
            ...addModifiers.map(({ label, value }) => `${label} ${signed(value)}`),
            damage > 0 && hurt(after, ruleset, damage).text,
            healing > 0 && heal(after, ruleset, healing).text,
          ];
          return capitalised(events.filter(Boolean).join(', ') || 'no change');
        },
      };
    },
  };
  return action as unknown as PlainAction<Shapes, AdjustInput<Shapes>>;
}
