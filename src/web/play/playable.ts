import type { CalculatorResult, FollowUp, ListedCaster, Pool, Preview, Schemas } from '../../client/index.js';
import type { Ruleset } from '../api/rulesets.js';
import type { Once } from '../api/write.js';
import type { Values } from '../forms/schema.js';

export type Result = CalculatorResult & { entry?: Schemas['EntryRef'] };
export type MenuItem = Schemas['MenuItem'];

/** The input of `pass-time` for a night of sleep. */
export const A_NIGHT = { hours: 8, resting: true };

/** A caster that can be played: one of a campaign's, or one that lives in the page and uses the calculator. */
export interface Playable {
  /** Tells its answers from another caster's. */
  id: string;
  ruleset: Ruleset;
  sheet: Values;
  pools: Record<string, Pool>;
  followUps: FollowUp[];
  may: { supplyDice: boolean; adjudicate: boolean; passTime: boolean; heal: boolean };
  /** Only in a campaign. */
  table?: {
    everyone: ListedCaster[];
    others: ListedCaster[];
    isHidden: boolean;
    lateSpells: string[];
    undone: number[];
  };
  /** Of the latest such action that still stands. */
  lastInput(action: string): Promise<Values | undefined>;
  menu(input: Values): Promise<{ items: MenuItem[] }>;
  preview(action: string, input: Values): Promise<Preview>;
  /** A follow-up is taken only from the sheet that offered it, since someone else may have taken it already. */
  act(action: string, input: Values, once: Once, isFollowUp?: boolean): Promise<Result>;
}
