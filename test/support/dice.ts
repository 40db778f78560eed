// The dice of every service that a test starts in its own process. Each test gets the same faces, however it is run.
import { seededDice } from '../../src/rules/simulation/simulate.js';

/** Another seed shows which tests pass only by their luck. So do `lowest` and `highest`, which load every check. */
const { TEST_DICE = '1' } = process.env;

let seeded;
let loaded;

export function resetDice() {
  seeded = seededDice(Number(TEST_DICE) || 1);
  loaded = { check: { lowest: -Infinity, highest: Infinity }[TEST_DICE] };
}

/** Until the test ends, each die of these rolls shows this face, or its nearest: `loadDice({ check: 15 })`. */
export const loadDice = (faces) => Object.assign(loaded, faces);

export const testDice = (die, id) =>
  loaded[id] === undefined ? seeded(die, id) : Math.min(Math.max(loaded[id], die.lowest), die.lowest + die.sides - 1);
