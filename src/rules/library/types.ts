// The calculator's bodies and replies as types, made from a ruleset's definition.

import type { Static, TObject } from '../../../schemas/build.js';
import type { RulesetDescription } from '../../../schemas/description.js';
import type { Breakdown, Chance, MenuItem, Pool, Preview, Report } from '../../../schemas/result.js';
import type { Flat, Sent, SentFields } from '../../../schemas/sent.js';
import type { CommonSheet } from '../../../schemas/sheet.js';
import type { Simulation } from '../../../schemas/simulation.js';
import type { Spell } from '../../../schemas/spell.js';
import type { Table } from '../../../schemas/table.js';
import type { Warning } from '../../../schemas/warning.js';
import type { ActionTypes, TypesOf } from '../engine/action.js';
import type { Schemas } from '../engine/ruleset.js';

export interface Body<Shapes extends Schemas> {
  sheet: Sent<Shapes['sheet']>;
  /** House rules. */
  options?: Sent<Shapes['options']>;
  /** Tables in place of the built-in ones. */
  tables?: Record<string, Sent<typeof Table>>;
  /** Names are looked up here first. */
  customSpells?: readonly Sent<typeof Spell>[];
}

type Thrown = readonly number[] | { total: number };

/** A spell that may roll damage may also roll its duration. */
type RollOf<Types extends ActionTypes> = Types['roll'] | ('damage' extends Types['roll'] ? 'duration' : never);

/** A row of a table may lead to one of the GM's own, which has any id. */
type FacesOf<Types extends ActionTypes> = { [Id in RollOf<Types> | Types['table']]?: Thrown } & ([
  Types['table'],
] extends [never]
  ? unknown
  : Record<string, Thrown | undefined>);

export type Inputs<Types extends ActionTypes> = SentFields<Types['fields']> & {
  /** Dice rolled at the table: faces by roll id, used in order, or a roll's total. */
  dice?: FacesOf<Types>;
  /** If false, a roll that `dice` lacks is refused with `dice-needed`. */
  rollMissing?: boolean;
};

type CostsOf<Types extends ActionTypes> = { [Id in Types['cost']]?: Breakdown };

export type ResultOf<Shapes extends Schemas, Types extends ActionTypes> = Flat<
  Omit<Report, 'outcome' | 'costs'> &
    Static<TObject<Types['reports']>> & {
      outcome: Types['outcome'];
      costs: CostsOf<Types>;
      sheet: Static<Shapes['sheet']>;
      pools: Static<Shapes['pools']>;
    }
>;

export type PreviewOf<Types extends ActionTypes> = Flat<
  Omit<Preview, 'costs' | 'odds'> & {
    costs: CostsOf<Types>;
    odds: { success: Chance; outcomes: { [Outcome in Types['outcome']]?: Chance } };
  }
>;

type CastOf<Actions> = Actions extends { cast: infer Cast } ? TypesOf<Cast> : never;

export interface MenuOf<Types extends ActionTypes> {
  items: Flat<Omit<MenuItem, 'costs'> & { costs: CostsOf<Types> }>[];
}

type IdOf<Actions> = keyof Actions & string;

type WithCheck<Actions> = {
  [Id in IdOf<Actions>]: 'check' extends TypesOf<Actions[Id]>['roll'] ? Id : never;
}[IdOf<Actions>];

type StepOf<Actions> = { [Id in IdOf<Actions>]: { action: Id; input?: Inputs<TypesOf<Actions[Id]>> } }[IdOf<Actions>];

export interface SimulationBody<Shapes extends Schemas, Actions> extends Body<Shapes> {
  steps: readonly StepOf<Actions>[];
  runs: number;
  /** The same seed gives the same reply. Left out, one is chosen. */
  seed?: number;
  /** Plays the steps again with the same seed, under these house rules in place of `options`. */
  compare?: { options: Sent<Shapes['options']> };
}

/** A magic system, ready to play. Each method answers as the calculator's route does, or throws a `RulesError`. */
export interface Rules<Id extends string, Shapes extends Schemas, Actions> {
  readonly id: Id;
  /** Takes an action, and returns what came of it, with the new sheet. */
  act<Action extends IdOf<Actions>>(
    action: Action,
    body: Body<Shapes> & Inputs<TypesOf<Actions[Action]>>,
  ): ResultOf<Shapes, TypesOf<Actions[Action]>>;
  /** What an action that rolls a check would cost, and its exact odds. */
  preview<Action extends WithCheck<Actions>>(
    action: Action,
    body: Body<Shapes> & Inputs<TypesOf<Actions[Action]>>,
  ): PreviewOf<TypesOf<Actions[Action]>>;
  /** Every spell that can be cast now with these inputs, with its chance and its costs. */
  menu(body: Body<Shapes> & Omit<Inputs<CastOf<Actions>>, 'spell'>): MenuOf<CastOf<Actions>>;
  pools(body: Body<Shapes>): { pools: Static<Shapes['pools']>; warnings?: Warning[] };
  /** Plays the same steps many times. It holds the thread until it is done. */
  simulate(body: SimulationBody<Shapes, Actions>): Simulation;
  describe(): RulesetDescription;
}

type AnyPools = Partial<Record<string, Pool>>;

/** For code that serves every ruleset. */
export interface AnyRules {
  readonly id: string;
  act(
    action: string,
    body: object,
  ): Omit<Report, 'costs'> & { costs: Partial<Report['costs']>; sheet: CommonSheet; pools: AnyPools };
  preview(action: string, body: object): PreviewOf<ActionTypes>;
  menu(body: object): MenuOf<ActionTypes>;
  pools(body: object): { pools: AnyPools; warnings?: Warning[] };
  simulate(body: object): Simulation;
  describe(): RulesetDescription;
}
