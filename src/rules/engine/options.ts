// Builders for house rules. Each takes the author's number first, as the default.
import { Flag, Int, Num, orElse, type TSchema } from '../../../schemas/build.js';

const MOST = 100;

/** For the options of a ruleset whose `pass-time` has a rate of `healing`. */
export const healingOptions = { naturalHealing: Flag("Rest heals hit points, at the parent game's rate.", true) };

export const Whole = (byDefault: number, description: string, least = 0, most = MOST) =>
  orElse(Int(least, most, description), byDefault);

/** A whole number that is never 0. */
export const Divisor = (byDefault: number, description: string, most = MOST) => Whole(byDefault, description, 1, most);

export const Signed = (byDefault: number, description: string) => Whole(byDefault, description, -MOST);

export const Halves = (byDefault: number, description: string, least = 0) =>
  orElse(Num(least, MOST, description, 0.5), byDefault);

/** An option for each row of one of the author's tables. */
export const eachOf = <Row, Key extends string, Option extends TSchema>(
  rows: readonly Row[],
  option: (row: Row) => readonly [Key, Option],
) => Object.fromEntries(rows.map(option)) as Record<Key, Option>;
