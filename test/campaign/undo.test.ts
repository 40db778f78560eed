// Undo across time, against the plainest model of it: play only what still stands.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { actionEntry, planAction } from '../../src/campaign/action-entry.js';
import { History } from '../../src/campaign/audit/history.js';
import { loggedAt } from '../../src/campaign/caster.js';
import { creation } from '../../src/campaign/caster-entries.js';
import { placed } from '../../src/campaign/entry.js';
import { HouseRules } from '../../src/campaign/house-rules.js';
import { BEFALLS, pastOf, Rewinding } from '../../src/campaign/rewinding.js';
import { undoEntry } from '../../src/campaign/undo.js';
import { Problem } from '../../src/rules/problems.js';
import { rulesets } from '../../src/rules/rulesets/index.js';
import { loadedDice, storyFor } from '../support/arbitrary.js';
import { asJson } from '../support/calculator.js';

/** Time's own dice are set aside by making them all alike. */
const lowest = (die) => die.lowest;

const passage = fc.record({
  action: fc.constant('pass-time'),
  input: fc.record({
    seconds: fc.constantFrom(1, 6, 60, 700, 3600, 4 * 3600, 9 * 3600, 90_000),
    resting: fc.boolean(),
  }),
});
const hit = fc.record({
  action: fc.constant('take-hit'),
  input: fc.record({ spell: fc.constant('Zap'), from: fc.constant('Vex'), damage: fc.nat(4) }),
});
const undo = fc.record({ undo: fc.nat() });

const isOwn = ({ action }) => !BEFALLS.includes(action);
const wasHit = (step) => step.wasHit;

function played(caster, house, { action, input, seed }) {
  const planned = planAction(caster, house, action, caster.ruleset.operation(action).readInput(asJson(input)));
  return actionEntry(planned, BEFALLS.includes(action) ? lowest : loadedDice(seed), 'public');
}

describe.each(rulesets)('undo in $id', (ruleset) => {
  it('gives the sheet of a history without the entry, whatever time has passed and whatever else was undone', async () => {
    const meanwhile = fc.array(fc.oneof(passage, passage, hit, undo, undo), { minLength: 1, maxLength: 6 });
    const story = fc.tuple(
      storyFor(ruleset, ruleset.operation('cast'), 2),
      fc.array(meanwhile, { minLength: 3, maxLength: 3 }),
    );
    let [acrossTime, underTurns] = [0, 0];

    const property = fc.asyncProperty(story, async ([{ sheet, rulebook, steps }, later]) => {
      // A sheet that is too large to store has no history.
      fc.pre(Buffer.byteLength(JSON.stringify(sheet)) < 500_000);
      const house = new HouseRules(ruleset, { rulesVersion: ruleset.rulesVersion, values: rulebook.options });
      const start = creation(ruleset, 'mira', { name: 'Mira', sheet: asJson(sheet) }).caster;
      const history = new History();
      let [caster, standing, seq] = [start, [], 1];
      function log(made) {
        history.push(pastOf(asJson(placed(made, {}, { seq: ++seq }))));
        caster = loggedAt(made.caster, seq);
      }

      for (const step of steps.flatMap((each, index) => [each, ...later[index]])) {
        if ('undo' in step) {
          const lastOwn = standing.findLastIndex(isOwn);
          const undoable = standing.filter(({ action }, index) => index >= lastOwn || action === 'take-hit');
          const target = undoable[step.undo % undoable.length];
          if (!target) continue;
          const rewinding = new Rewinding(caster, target.seq);
          history.feed(rewinding);
          const rewound = rewinding.finish(ruleset.rulesVersion);
          const turns = standing.filter((each) => isOwn(each) && each.seq > target.seq);
          const made = await undoEntry({ before: caster, rewound, house, clock: 0 }, lowest).catch((error) => {
            // Only a turn that came after a hit may turn out to need it.
            if (error.code !== 'later-entry-stands' || ![...turns, ...standing.filter(wasHit)].length) throw error;
          });
          if (!made) continue;
          log(made);
          if (target.action === 'cast' && rewound.since.length > 0) acrossTime++;
          if (turns.length > 0) underTurns++;
          for (const turn of turns) turn.wasHit = true;
          standing = standing.filter((each) => each !== target);
          ruleset.readSheet(asJson(caster.sheet));
          // Such a turn keeps its outcome, which the model would work out anew.
          if (standing.some(wasHit)) continue;
          const without = standing.reduce((each, kept) => played(each, house, kept).caster, start);
          expect(asJson(caster.sheet)).toEqual(asJson(without.sheet));
        } else {
          try {
            const input = step.action === 'pass-time' ? { ...step.input, dice: undefined } : step.input;
            log(played(caster, house, { ...step, input }));
            standing.push({ ...step, input, seq });
          } catch (error) {
            if (!(error instanceof Problem)) throw error;
          }
        }
      }
    });
    await fc.assert(property, { seed: 12, numRuns: 150 });
    expect(acrossTime).toBeGreaterThan(3);
    expect(underTurns).toBeGreaterThan(0);
  });
});
