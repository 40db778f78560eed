// What an action is. It has three stages, and each use of it (play, preview, replay, simulation) runs the same three.
import type { Static, TObject, TProperties } from '../../../schemas/build.js';
import type { Breakdown, CastSpell, Check } from '../../../schemas/result.js';
import type { CommonSheet, Frozen } from '../../../schemas/sheet.js';
import type { Aftermath } from './aftermath.js';
import type { Dice } from './dice.js';
import type { Rolling } from './roller.js';
import type { Scene } from './scene.js';

export interface Verdict<Outcome extends string = string> {
  outcome: Outcome;
  success: boolean;
  /** What the check's dice showed. */
  natural?: number;
  /** Set by the engine when a natural 20 counted as a 1. */
  illFated?: boolean;
}

/** `natural` and `margin` are 0 when there was no check. */
export interface Decided<Outcome extends string = string> extends Required<Omit<Verdict<Outcome>, 'illFated'>> {
  margin: number;
}

/** The ids that an action declares, as types. */
export interface Declared {
  outcome: string;
  roll: string;
  table: string;
  cost: string;
  reports: TProperties;
}

type Reports<Fields extends TProperties> = [keyof Fields] extends [never] ? undefined : InputOf<Fields>;

export type AftermathOf<Sheet, Ids extends Declared> = Aftermath<
  Sheet,
  Ids['roll'],
  Ids['table'],
  Ids['cost'],
  Reports<Ids['reports']>
>;

/** `Paid` is inferred from `costs`, since TypeScript does not look for stray keys in what a callback returns. */
export interface Plan<Sheet, Ids extends Declared = Declared, Paid extends string = Ids['cost']> {
  /** At its usual caster level. */
  spell?: CastSpell;
  check?: Check;
  costs?: { [Id in Paid]?: Id extends Ids['cost'] ? Breakdown : never };
  /** The most dice that the roll `damage` could need, so that faces and bounds are checked before any roll. */
  damage?: Dice;
  /** The fewest, where the check decides how many. */
  leastDamage?: Dice;
  /** The most that the damage could come to, where a rule takes it past its dice. */
  mostDamage?: number;
  /** The names of the spell's targets, where they are not those of the input. The summary leaves these out. */
  targets?: readonly string[];
  /** The tables that it rolls on, where the input chooses them. */
  tables?: readonly string[];
  /** How many items it may add to lists of the sheet after a roll. Without that room it is refused beforehand. */
  adds?: { [Field in keyof Sheet]?: number };
  /** Stage 2: rolls only what decides the outcome. The odds run it many times, so it is cheap and changes nothing. */
  decide?: (dice: Rolling<Ids['roll']>) => Verdict<Ids['outcome']>;
  /** Stage 3: pays, rolls the aftermath, and returns the summary's first words, such as "Fireball works". */
  apply: (aftermath: AftermathOf<Sheet, Ids>, verdict: Decided<Ids['outcome']>) => string;
}

export type InputOf<Fields extends TProperties> = Static<TObject<Fields>>;

/** Marks the roll `damage`, whose dice are the spell's. */
export const SPELL_DICE = 'spell';

export interface Action<
  Sheet = CommonSheet,
  Options extends object = object,
  Fields extends TProperties = TProperties,
  Outcome extends string = string,
  Roll extends string = string,
  Table extends string = string,
  Cost extends string = string,
  Reported extends TProperties = TProperties,
  Paid extends string = Cost,
  Input = InputOf<Fields>,
> {
  summary: string;
  description: string;
  input: Fields;
  /** Best first. Left out: only `success`. */
  outcomes?: readonly Outcome[];
  /** Those of them that are mishaps. */
  mishaps?: readonly NoInfer<Outcome>[];
  /** It counters an opponent's spell: it takes `counterFields`, and sets `aftermath.counter` when it works. */
  counters?: boolean;
  /** It is done to the caster, and so ends neither a rest nor anything else that the caster's next action would. */
  passive?: boolean;
  /** The die of each roll, by id. An action with a roll `check` has a preview. */
  rolls?: Record<Roll, Dice | typeof SPELL_DICE>;
  /** The tables that it may roll on. */
  tables?: readonly Table[];
  /** The tables whose rows it may offer as choices. */
  offers?: readonly Table[];
  /** What each cost is counted in, by id, as it reads after a number: `{ hp: 'hit points' }`. */
  costs?: Record<Cost, string>;
  /** A name for a person, for each outcome or cost whose id, put into words, would not do. */
  labels?: NoInfer<Partial<Record<Outcome | Cost, string>>>;
  /** Fields that it adds to the result. */
  reports?: Reported;
  /** Inputs that work on the ruleset's example sheet, with `sheet` laid over it where they cannot. */
  example: { input: object; sheet?: object };
  /** True if nothing incapacitates it; or the conditions that do not. */
  despite?: true | ((sheet: Sheet) => readonly string[]);
  /** Names what in this input a player may never send. */
  gmOnly?(input: Input): string | false | undefined;
  /** Names what in this input a player may send only with `playersMayAdjudicate`. */
  gmCall?(input: Input): string | false | undefined;
  /** Stage 1: every refusal, cost and breakdown. It has no dice. */
  plan(
    scene: Scene<Sheet, Options>,
    input: Input,
  ): Plan<
    Sheet,
    {
      outcome: NoInfer<Outcome>;
      roll: NoInfer<Roll>;
      table: NoInfer<Table>;
      cost: NoInfer<Cost>;
      reports: NoInfer<Reported>;
    },
    Paid
  >;
}

/** An action as a ruleset lists it: its input has been validated against its own fields. */
export type ActionOf<Sheet, Options extends object> = Action<
  Sheet,
  Options,
  TProperties,
  string,
  string,
  string,
  string,
  TProperties,
  string,
  object
>;

export interface ActionTypes extends Declared {
  fields: TProperties;
}

/** An action that remembers what it declared. `types` is there for the compiler alone. */
export interface TypedAction<Shapes extends RulesetShapes, Types extends ActionTypes>
  extends ActionOf<SheetOf<Shapes>, OptionsOf<Shapes>> {
  readonly types?: Types;
}

export type TypesOf<A> = A extends { types?: infer Types extends ActionTypes } ? Types : ActionTypes;

/** The schemas that a ruleset's actions take their types from. */
export interface RulesetShapes {
  sheet: TObject;
  options: TObject;
}
export type SheetOf<Shapes extends RulesetShapes> =
  Frozen<Static<Shapes['sheet']>> extends infer Sheet extends CommonSheet ? Sheet : never;
export type OptionsOf<Shapes extends RulesetShapes> =
  Frozen<Static<Shapes['options']>> extends infer Options extends object ? Options : never;

export type NoFields = Record<never, never>;

/** An action with no check, table, cost or report. */
export type PlainAction<
  Shapes extends RulesetShapes,
  Fields extends TProperties,
  Roll extends string = never,
> = TypedAction<
  Shapes,
  { fields: Fields; outcome: 'success'; roll: Roll; table: never; cost: never; reports: NoFields }
>;

/** Gives a ruleset the function that defines its actions, and infers all their types. */
export const actionsFor =
  <Shapes extends RulesetShapes>(_schemas: Shapes) =>
  <
    Fields extends TProperties,
    const Outcome extends string = 'success',
    Roll extends string = never,
    const Table extends string = never,
    Cost extends string = never,
    Reported extends TProperties = NoFields,
    Paid extends string = never,
  >(
    action: Action<SheetOf<Shapes>, OptionsOf<Shapes>, Fields, Outcome, Roll, Table, Cost, Reported, Paid>,
  ) =>
    action as unknown as TypedAction<
      Shapes,
      { fields: Fields; outcome: Outcome; roll: Roll; table: Table; cost: Cost; reports: Reported }
    >;

/** The `gmCall` of an action that costs hours or days. */
export const downtime = () => 'a downtime action';
