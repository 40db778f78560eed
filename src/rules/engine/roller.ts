import type { Roll } from '../../../schemas/result.js';
import { refuse } from '../problems.js';
import { type Dice, type Die, diceAfter, dieName, highestFace, rangeOf, totalFrom } from './dice.js';
import { inWords } from './words.js';

/** Where faces come from when the request has none: a secure or seeded generator, or a recorded roll. */
export type FaceSource = (die: Die, rollId: string) => number;

const THROWS = 2 ** 32;

/** Fair faces from a source of random 32-bit integers: it draws again where a remainder would favour low faces. */
export const facesFrom =
  (generator: { next(): number }): FaceSource =>
  ({ sides, lowest }) => {
    const fair = Math.floor(THROWS / sides) * sides;
    let drawn: number;
    do drawn = generator.next() + THROWS / 2;
    while (drawn >= fair);
    // On numbers this large, `%` takes longer than all the rest of a roll.
    return (lowest + drawn - Math.floor(drawn / sides) * sides) | 0;
  };

/** By roll id: faces in order, or the total of the first such roll. */
export type SuppliedDice = Record<string, number[] | { total: number } | undefined>;

/** What an action may ask of the dice. The odds answer the same questions with every possible total. */
export interface Rolling<in Id extends string = string> {
  roll(id: Id, dice: Dice): number;
  /** Whether a roll is at or under a number. The odds branch in two here, not once for each total. */
  atMost(id: Id, dice: Dice, limit: number): boolean;
  /** Leaves the last roll out of the record, unless the request supplied it. */
  forgetLast?(): void;
}

export const rollInWords = (rollId: string) => `${inWords(rollId).toLowerCase()} roll`;

export const refuseFace = (rollId: string, fault: string): never =>
  refuse('bad-face', `The ${rollInWords(rollId)} has ${fault}.`, { field: `dice.${rollId}` });

export function requireFace(face: number, die: Die, rollId: string): number {
  if (face >= die.lowest && face <= highestFace(die)) return face;
  const faces = `${die.lowest} to ${highestFace(die)}`;
  return refuseFace(rollId, `a ${face}, but a ${dieName(die)} shows ${faces}`);
}

export const canShow = (dice: Dice, total: number): boolean => totalFrom(dice, total) === total;

export function requireTotal(total: number, dice: Dice, rollId: string): number {
  if (canShow(dice, total)) return total;
  const { min, max } = rangeOf(dice);
  return refuseFace(rollId, `a total of ${total}, which ${dice.notation} (${min} to ${max}) cannot show`);
}

const suppliedFor = (supplied: SuppliedDice | undefined, id: string) =>
  supplied && Object.hasOwn(supplied, id) ? supplied[id] : undefined;

export function suppliedFaces(supplied: SuppliedDice | undefined, id: string): number[] | undefined {
  const given = suppliedFor(supplied, id);
  return Array.isArray(given) ? given : undefined;
}

/** How many faces or totals one entry of `dice` holds. */
export const countSupplied = (given: SuppliedDice[string]): number =>
  Array.isArray(given) ? given.length : Number(given !== undefined);

export const suppliesDice = (supplied: SuppliedDice = {}): boolean => Object.values(supplied).some(countSupplied);

/**
 * Rolls real dice and records them: supplied faces first, then the source's. With no source it asks for them.
 * It refuses nothing once the source has rolled: a supplied number that no check could foresee is then brought into range.
 */
export class Roller implements Rolling {
  readonly rolls: Roll[] = [];
  /** How many of each id's supplied faces or totals are used up. */
  private taken: Map<string, number> | undefined;
  private sourceHasRolled = false;

  constructor(
    private readonly supplied: SuppliedDice | undefined,
    private readonly source: FaceSource | undefined,
  ) {}

  roll(id: string, dice: Dice): number {
    if (dice.groups.length === 0) return dice.constant;
    const given = suppliedFor(this.supplied, id);
    const supplied = given !== undefined && this.hasLeftOver(id);
    if (supplied && given && !Array.isArray(given)) return this.takeTotal(id, dice, given.total);
    const faces: number[] = [];
    let total = dice.constant;
    for (const group of dice.groups) {
      for (let index = 0; index < group.count; index++) {
        const face = (supplied ? this.takeFace(id, group) : undefined) ?? this.throwDie(id, group, dice, faces.length);
        faces.push(face);
        total += group.weight * face;
      }
    }
    this.rolls.push({ id, notation: dice.notation, faces, total, supplied });
    return total;
  }

  atMost(id: string, dice: Dice, limit: number): boolean {
    return this.roll(id, dice) <= limit;
  }

  forgetLast(): void {
    if (this.rolls.at(-1)?.supplied === false) this.rolls.pop();
  }

  /** Whether the request has supplied a face or a total for this roll that is not used up. */
  hasLeftOver(id: string): boolean {
    return (this.taken?.get(id) ?? 0) < countSupplied(suppliedFor(this.supplied, id));
  }

  private take(id: string): number {
    this.taken ??= new Map();
    const index = this.taken.get(id) ?? 0;
    this.taken.set(id, index + 1);
    return index;
  }

  private takeTotal(id: string, dice: Dice, given: number): number {
    const total = this.sourceHasRolled
      ? Math.min(rangeOf(dice).max, totalFrom(dice, given))
      : requireTotal(given, dice, id);
    this.take(id);
    this.rolls.push({ id, notation: dice.notation, faces: [], total, supplied: true });
    return total;
  }

  private takeFace(id: string, die: Die): number | undefined {
    const face = suppliedFaces(this.supplied, id)?.[this.take(id)];
    if (face === undefined) return undefined;
    return this.sourceHasRolled ? Math.min(highestFace(die), Math.max(die.lowest, face)) : requireFace(face, die, id);
  }

  private throwDie(id: string, die: Die, dice: Dice, thrown: number): number {
    if (!this.source) {
      const { notation } = diceAfter(dice, thrown);
      refuse('dice-needed', `Throw ${notation} for the ${rollInWords(id)}.`, {
        roll: { id, notation },
        field: `dice.${id}`,
      });
    }
    this.sourceHasRolled = true;
    return requireFace(this.source(die, id), die, id);
  }
}
