import type { Roll } from '../../../schemas/result.js';
import { refuse } from '../problems.js';
import { type Dice, type Die, diceAfter, dieName, highestFace } from './dice.js';

/** Where faces come from when the request has none: a secure or seeded generator, or a recorded roll. */
export type FaceSource = (die: Die, rollId: string) => number;

export type SuppliedDice = Record<string, number[] | undefined>;

/** What an action may ask of the dice. The odds answer the same questions with every possible total. */
export interface Rolling<in Id extends string = string> {
  roll(id: Id, dice: Dice): number;
  /** Whether a roll is at or under a number. The odds branch in two here, not once for each total. */
  atMost(id: Id, dice: Dice, limit: number): boolean;
  /** Leaves the last roll out of the record, unless the request supplied it. */
  forgetLast?(): void;
}

export function requireFace(face: number, die: Die, rollId: string): number {
  if (face >= die.lowest && face <= highestFace(die)) return face;
  const faces = `${die.lowest} to ${highestFace(die)}`;
  return refuse('bad-face', `Roll "${rollId}" has a ${face}, but a ${dieName(die)} shows ${faces}.`);
}

export const suppliedFaces = (supplied: SuppliedDice | undefined, id: string): number[] | undefined =>
  supplied && Object.hasOwn(supplied, id) ? supplied[id] : undefined;

/** Rolls real dice and records them: supplied faces first, then the source's. With no source it asks for them. */
export class Roller implements Rolling {
  readonly rolls: Roll[] = [];
  private readonly facesUsed = new Map<string, number>();

  constructor(
    private readonly supplied: SuppliedDice | undefined,
    private readonly source: FaceSource | undefined,
  ) {}

  roll(id: string, dice: Dice): number {
    const given = suppliedFaces(this.supplied, id);
    const start = (given && this.facesUsed.get(id)) ?? 0;
    const faces: number[] = [];
    let total = dice.constant;
    for (const group of dice.groups) {
      for (let index = 0; index < group.count; index++) {
        const face = given?.[start + faces.length] ?? this.source?.(group, id) ?? needDice(id, dice, faces.length);
        faces.push(requireFace(face, group, id));
        total += group.weight * face;
      }
    }
    if (given) this.facesUsed.set(id, start + faces.length);
    if (faces.length)
      this.rolls.push({ id, notation: dice.notation, faces, total, supplied: start < (given?.length ?? 0) });
    return total;
  }

  atMost(id: string, dice: Dice, limit: number): boolean {
    return this.roll(id, dice) <= limit;
  }

  forgetLast(): void {
    if (this.rolls.at(-1)?.supplied === false) this.rolls.pop();
  }
}

function needDice(id: string, dice: Dice, thrown: number): never {
  const { notation } = diceAfter(dice, thrown);
  return refuse('dice-needed', `Throw ${notation} and add the faces to dice.${id}.`, { roll: { id, notation } });
}
