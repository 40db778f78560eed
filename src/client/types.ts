import type { components } from './schema.js';

/** Every named shape of the OpenAPI document, such as `Schemas['ArduinSheet']`. */
export type Schemas = components['schemas'];

export type Breakdown = Schemas['Breakdown'];
export type Entry = Schemas['Entry'];
export type FollowUp = Schemas['FollowUp'];
export type ListedCaster = Schemas['ListedCaster'];
export type Menu = Schemas['Menu'];
export type Odds = Schemas['Odds'];
export type Pool = Schemas['Pool'];
export type Preview = Schemas['Preview'];
export type Problem = Schemas['Problem'];
export type Simulation = Schemas['Simulation'];
export type Spell = Schemas['Spell'];

/** A stored caster of any ruleset. */
export type Caster = Required<ListedCaster>;

/** What every action of a stored caster answers, whatever its ruleset. */
export type ActionResult = Omit<Schemas['PartyResult'], 'casterId' | 'casterName'>;

export type Fetch = (request: Request) => Promise<Response>;
