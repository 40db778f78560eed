// The entry of a caster's action, and the dice that play it again.
import type { Entry, Visibility } from '../../schemas/entry.js';
import type { FollowUp, Report, Roll } from '../../schemas/result.js';
import type { Spell } from '../../schemas/spell.js';
import type { Input } from '../rules/engine/operation.js';
import { checkedPlanOf, type Planned, playPlanned } from '../rules/engine/play.js';
import { type FaceSource, suppliedFaces } from '../rules/engine/roller.js';
import { clipped } from '../rules/engine/words.js';
import type { Caster } from './caster.js';
import type { CasterEntry } from './entry.js';
import type { HouseRules } from './house-rules.js';
import { revealedBy, wouldLeak } from './secret-spells.js';

const MAX_SUMMARY = 500;

export const attemptOf = ({ ruleset, sheet }: Caster, house: HouseRules, action: string, input: Input) => ({
  ruleset,
  operation: ruleset.operation(action),
  sheet,
  input,
  rulebook: house.rulebook,
});

/** An action that nothing can refuse any more. */
export interface PlannedAction {
  caster: Caster;
  house: HouseRules;
  planned: Planned;
}

export const planAction = (caster: Caster, house: HouseRules, action: string, input: Input): PlannedAction => ({
  caster,
  house,
  planned: checkedPlanOf(attemptOf(caster, house, action, input)),
});

/** Whoever reads only the summary still learns that someone chose the faces. However long it is, this is not cut off. */
function withSuppliedDice({ summary, rolls }: Report): string {
  if (!rolls.some(({ supplied }) => supplied)) return summary;
  const notice = clipped(` Dice supplied: ${suppliedRolls(rolls).join(', ')}.`, 100);
  return clipped(summary, MAX_SUMMARY - notice.length) + notice;
}

export const suppliedRolls = (rolls: readonly Roll[]): string[] => [
  ...new Set(rolls.filter(({ supplied }) => supplied).map(({ id }) => id)),
];

/** No rule reads a description, and it may be longer than all the rest of an entry. */
export const withoutDescription = (spell: Spell): Spell =>
  spell.description === undefined ? spell : { ...spell, description: undefined };

/** What follows a secret action is secret too. */
export const inSecret = (followUp: FollowUp): FollowUp => ({
  ...followUp,
  input: { ...followUp.input, visibility: 'gm' },
});

export function actionEntry(
  { caster, house, planned }: PlannedAction,
  dice: FaceSource,
  asked: Visibility,
): CasterEntry {
  const { report, sheet, used } = playPlanned(planned, dice);
  const { input } = planned.attempt;
  const visibility = caster.hidden || wouldLeak(house, planned.attempt, report, used.spells) ? 'gm' : asked;
  report.summary = withSuppliedDice(report);
  if (visibility === 'gm') report.followUps = report.followUps.map(inSecret);
  const entry = {
    rules: caster.ruleset,
    caster: { ...caster, sheet },
    input,
    used: { ...used, options: house.ownOptions, spells: used.spells?.map(withoutDescription) } as Entry['used'],
    result: report,
    visibility,
  };
  return { ...entry, amended: revealedBy(house, entry) };
}

/** The faces that the server rolled: all that were recorded, less those that came with the request. */
export function recordedDice(rolls: readonly Roll[], { dice }: Pick<Input, 'dice'>, whenSpent: FaceSource): FaceSource {
  const left = new Map<string, number[]>();
  for (const { id, faces } of rolls) {
    const earlier = left.get(id);
    if (earlier) earlier.push(...faces);
    else left.set(id, [...faces]);
  }
  for (const [id, faces] of left) left.set(id, faces.slice(suppliedFaces(dice, id)?.length ?? 0).reverse());
  return (die, id) => left.get(id)?.pop() ?? whenSpent(die, id);
}
