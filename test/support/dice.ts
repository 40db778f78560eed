// The dice of every service that a test starts in its own process. Each test gets the same faces, however it is run.
import { seededDice } from '../../src/rules/simulation/simulate.js';

/** Another number, `lowest` or `highest` shows which tests pass only by their luck. */
const { TEST_DICE = '1' } = process.env;

const LOADED = { lowest: ({ lowest }) => lowest, highest: ({ lowest, sides }) => lowest + sides - 1 };

let source;

export function resetDice() {
  source = LOADED[TEST_DICE] ?? seededDice(Number(TEST_DICE));
}

export const testDice = (die, id) => source(die, id);
