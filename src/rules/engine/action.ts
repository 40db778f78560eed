// What an action is. It has three stages, and each use of it (play, preview, replay, simulation) runs the same three.
import type { Static, TObject, TProperties } from '../../../schemas/build.js';
import type { CastSpell, Check, Costs } from '../../../schemas/result.js';
import type { CommonSheet } from '../../../schemas/sheet.js';
import type { Aftermath } from './aftermath.js';
import type { Dice } from './dice.js';
import type { Rolling } from './roller.js';
import type { Scene } from './scene.js';

export interface Verdict<Outcome extends string = string> {
  outcome: Outcome;
  success: boolean;
  /** What the check's dice showed. */
  natural?: number;
}

/** `natural` and `margin` are 0 when there was no check. */
export interface Decided<Outcome extends string = string> extends Required<Verdict<Outcome>> {
  margin: number;
}

export interface Plan<Sheet, Outcome extends string = string> {
  /** At its usual caster level. */
  spell?: CastSpell;
  check?: Check;
  costs?: Costs;
  /** The most dice that the roll `damage` could need, so that faces and bounds are checked before any roll. */
  damage?: Dice;
  /** Stage 2: rolls only what decides the outcome. The odds run it many times, so it is cheap and changes nothing. */
  decide?(dice: Rolling): Verdict<Outcome>;
  /** Stage 3: pays, rolls the aftermath, and returns the summary's first words, such as "Fireball works". */
  apply(aftermath: Aftermath<Sheet>, verdict: Decided<Outcome>): string;
}

export type InputOf<Fields extends TProperties> = Static<TObject<Fields>>;

/** Marks the roll `damage`, whose dice are the spell's. */
export const SPELL_DICE = 'spell';

export interface Action<
  Sheet = CommonSheet,
  Options extends object = object,
  Fields extends TProperties = TProperties,
  Outcome extends string = string,
  Input = InputOf<Fields>,
> {
  summary: string;
  description: string;
  input: Fields;
  /** Best first. Left out: only `success`. */
  outcomes?: readonly Outcome[];
  /** The die of each roll, by id. An action with a roll `check` has a preview. */
  rolls?: Record<string, Dice | typeof SPELL_DICE>;
  /** The tables that it may roll on. */
  tables?: readonly string[];
  /** What each cost is counted in, by id, as it reads after a number: `{ hp: 'hit points' }`. */
  costs?: Record<string, string>;
  /** Fields that it adds to the result. */
  reports?: TProperties;
  /** Inputs that work on the ruleset's example sheet, with `sheet` laid over it where they cannot. */
  example: { input: object; sheet?: object };
  /** True if nothing incapacitates it; or the conditions that do not. */
  despite?: true | ((sheet: Sheet) => readonly string[]);
  /** Names what in this input a player may never send. */
  gmOnly?(input: Input): string | false | undefined;
  /** Names what in this input a player may send only with `playersMayAdjudicate`. */
  gmCall?(input: Input): string | false | undefined;
  /** Stage 1: every refusal, cost and breakdown. It has no dice. */
  plan(scene: Scene<Sheet, Options>, input: Input): Plan<Sheet, Outcome>;
}

/** An action as a ruleset lists it: its input has been validated against its own fields. */
export type ActionOf<Sheet, Options extends object> = Action<Sheet, Options, TProperties, string, object>;

/** Gives a ruleset a function that infers each action's input and outcome types. */
export const actionsFor =
  <Sheet, Options extends object>() =>
  <Fields extends TProperties, const Outcome extends string = 'success'>(
    action: Action<Sheet, Options, Fields, Outcome>,
  ) =>
    action as unknown as ActionOf<Sheet, Options>;

/** The `gmCall` of an action that costs hours or days. */
export const downtime = () => 'a downtime action';
