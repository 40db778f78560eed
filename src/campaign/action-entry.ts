// The entry of a caster's action, and the dice that play it again.
import type { Entry, Visibility } from '../../schemas/entry.js';
import type { Report, Roll } from '../../schemas/result.js';
import type { Spell } from '../../schemas/spell.js';
import type { Input, Operation } from '../rules/engine/operation.js';
import { type Attempt, chanceOf, checkedPlanOf, type Planned, playPlanned } from '../rules/engine/play.js';
import { type FaceSource, suppliedFaces } from '../rules/engine/roller.js';
import { clipped } from '../rules/engine/words.js';
import { inSecret } from './actor.js';
import { type Aiming, aimedInput, isSequel, requireSoundAim, type Sequel, sequelsOf, storedTargetsOf } from './aim.js';
import type { Caster } from './caster.js';
import { type CasterEntry, MAX_SUMMARY } from './entry.js';
import type { HouseRules } from './house-rules.js';
import { revealedBy, wouldLeak } from './secret-spells.js';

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
  aiming?: Aiming;
}

export function planAction(
  caster: Caster,
  house: HouseRules,
  action: string,
  asked: Input,
  aiming?: Aiming,
): PlannedAction {
  const input = aiming ? aimedInput(caster, caster.ruleset.operation(action), asked, aiming) : asked;
  const attempt: Attempt = attemptOf(caster, house, action, input);
  if (aiming) attempt.storedTargets = storedTargetsOf(caster, aiming);
  const planned = checkedPlanOf(attempt);
  if (aiming) requireSoundAim(caster, planned, aiming);
  return { caster, house, planned, aiming };
}

/** Whoever reads only the summary still learns that someone chose the faces. However long it is, this is not cut off. */
export function withSuppliedDice(summary: string, rolls: readonly Roll[]): string {
  const isSupplied = rolls.some(({ supplied }) => supplied);
  const notice = isSupplied
    ? clipped(` Dice supplied: ${suppliedRolls(rolls).join(', ').replaceAll('-', ' ')}.`, 100)
    : '';
  return clipped(summary, MAX_SUMMARY - notice.length) + notice;
}

/** "Mira's Fireball works…"; but "Mira: Web is countered…", since that spell is not Mira's. */
const withCasterName = ({ name }: Caster, { takesTargets }: Operation, { summary, spell }: Report): string =>
  takesTargets && spell && summary.startsWith(spell.name) ? `${name}'s ${summary}` : `${name}: ${summary}`;

export const suppliedRolls = (rolls: readonly Roll[]): string[] => [
  ...new Set(rolls.filter(({ supplied }) => supplied).map(({ id }) => id)),
];

/** No rule reads a description, and it may be longer than all the rest of an entry. */
export const withoutDescription = (spell: Spell): Spell =>
  spell.description === undefined ? spell : { ...spell, description: undefined };

export type ActionEntry = CasterEntry & { sequels: readonly Sequel[] };

export function actionEntry(
  { caster, house, planned, aiming }: PlannedAction,
  dice: FaceSource,
  asked: Visibility,
): ActionEntry {
  const played = playPlanned(planned, dice);
  const { report, sheet, used } = played;
  const { input, operation } = planned.attempt;
  const isUnseen = caster.hidden && !aiming?.aim.reveal;
  const visibility = isUnseen || wouldLeak(house, planned.attempt, report, used.spells) ? 'gm' : asked;
  const others = aiming && sequelsOf(caster, played, aiming, visibility);
  report.summary = withSuppliedDice(withCasterName(caster, operation, report), report.rolls);
  // The target's own follow-ups may be secret, which the sheet does not say.
  if (isSequel(operation.id)) report.followUps = [];
  if (others) report.followUps = [...report.followUps, ...others.followUps];
  if (visibility === 'gm') report.followUps = report.followUps.map(inSecret);
  const entry: ActionEntry = {
    rules: caster.ruleset,
    caster: { ...caster, sheet },
    input,
    aim: aiming?.aim,
    chance: operation.id === 'cast' ? chanceOf(planned) : undefined,
    used: { ...used, options: house.ownOptions, spells: used.spells?.map(withoutDescription) } as Entry['used'],
    result: report,
    visibility,
    sequels: others?.sequels ?? [],
  };
  entry.amended = revealedBy(house, entry);
  return entry;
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
