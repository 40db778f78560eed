// However a passage is split, it leaves the same sheet.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import candle from '../../../examples/ruleset/index.js';
import { play } from '../../../src/rules/engine/play.js';
import { checkedRuleset } from '../../../src/rules/library/definition.js';
import { DEFINITION } from '../../../src/rules/library/rules.js';
import { rulesets } from '../../../src/rules/rulesets/index.js';
import { answerTo, loadedDice, storyFor } from '../../support/arbitrary.js';
import { asJson, calculatorFor } from '../../support/calculator.js';
import { THOROUGH } from '../../support/thorough.js';

const RUNS = Number(process.env.PROPERTY_RUNS ?? (THOROUGH ? 100 : 30));
const SEED = Number(process.env.PROPERTY_SEED ?? 1);
const HOUR = 3600;
const DAY = 24 * HOUR;

/** Often on the end of a round, an hour, a night or a day, or a second from it. */
const seconds = fc
  .tuple(
    fc.constantFrom(1, 6, 60, HOUR, 8 * HOUR, DAY, 30 * DAY),
    fc.integer({ min: 1, max: 4 }),
    fc.constantFrom(-1, 0, 0, 1, 25),
  )
  .map(([unit, count, off]) => Math.max(1, unit * count + off));

const some = (item) => fc.array(item, { maxLength: 3 });

/** What ends midway and bears on recovery. Each ruleset takes the fields that its sheet has. */
const ailmentsFor = ({ knownConditions }) =>
  fc.record({
    conditions: some(
      fc.record(
        { id: fc.constantFrom('dead', 'unhealing', ...[...knownConditions.keys()].slice(-6)), secondsLeft: seconds },
        { requiredKeys: ['id'] },
      ),
    ),
    losses: some(
      fc.record({
        of: fc.constantFrom('level', 'max-hp', 'constitution', 'intelligence'),
        amount: fc.constantFrom(1, 3),
        secondsLeft: seconds,
      }),
    ),
    modifiers: some(fc.record({ label: fc.constant('Headache'), value: fc.constant(-1), secondsLeft: seconds })),
    hp: fc.record({ max: fc.constant(60), current: fc.integer({ min: -1, max: 60 }) }),
    vigor: some(fc.record({ points: fc.nat(9), secondsLeft: seconds.map((time) => Math.min(time, DAY)) })),
    vigorRounds: fc.nat(4),
    polymorph: fc.record({ race: fc.constant('elf'), shifting: fc.boolean(), secondsLeft: seconds }),
    lost: some(fc.record({ name: fc.constantFrom('Web', 'Knock'), daysLeft: fc.integer({ min: 1, max: 3 }) })),
    ...Object.fromEntries(
      ['manaSpent', 'vitalitySpent', 'fatigue', 'burnt', 'constitutionDamage', 'constitutionLoss'].map((field) => [
        field,
        fc.nat(12),
      ]),
    ),
  });

describe.each([...rulesets, checkedRuleset(candle[DEFINITION])].map((ruleset) => [ruleset.id, ruleset]))(
  '%s',
  (_, ruleset) => {
    const { attempt } = calculatorFor(ruleset);
    const played = (sheet, action, inputs, dice) => asJson(play(attempt(action, sheet, inputs), dice).sheet);
    const highest = ({ lowest, sides }) => lowest + sides - 1;

    it('leaves the same sheet, whatever went before and however the time is split', () => {
      const passage = fc.record({ pieces: fc.array(seconds, { minLength: 2, maxLength: 6 }), resting: fc.boolean() });
      const story = storyFor(ruleset, ruleset.operation('cast'), 2);
      const property = fc.property(
        story,
        ailmentsFor(ruleset),
        fc.array(passage, { minLength: 1, maxLength: 3 }),
        ({ sheet: start, rulebook, steps }, ailments, passages) => {
          const fields = Object.entries(ailments).filter(([field]) => field in ruleset.schemas.sheet.properties);
          let sheet = start;
          for (const { action, input, seed } of steps) {
            sheet = answerTo(() => played(sheet, action, { ...rulebook, ...input }, loadedDice(seed))).reply ?? sheet;
          }
          sheet = { ...sheet, ...Object.fromEntries(fields) };
          for (const { pieces, resting } of passages) {
            const pass = (before, time) =>
              played(before, 'pass-time', { options: rulebook.options, seconds: time, resting }, highest);
            const atOnce = pass(
              sheet,
              pieces.reduce((sum, piece) => sum + piece),
            );
            expect(pieces.reduce(pass, sheet)).toEqual(atOnce);
            sheet = atOnce;
          }
        },
      );
      fc.assert(property, { seed: SEED, numRuns: RUNS });
    });
  },
);
