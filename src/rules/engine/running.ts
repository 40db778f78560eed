// Spells that still run, and the action `dismiss`.
import { described, List, Name, optional } from '../../../schemas/build.js';
import { type ActiveSpell, MAX_SECONDS, MAX_TARGETS, SecondsLeft, targetIds } from '../../../schemas/play-state.js';
import type { CommonSheet, Frozen } from '../../../schemas/sheet.js';
import { SpellRef } from '../../../schemas/spell.js';
import { refuse } from '../problems.js';
import { type LookUp, namesSpell, namingSpell } from '../spells/names.js';
import type { Action } from './action.js';
import { nameKey, sameName } from './names.js';
import { clipped } from './words.js';

type Running = Frozen<ActiveSpell>;
type Targets = readonly string[] | undefined;

export const namesInWords = (names: readonly string[]): string => clipped(names.join(', '), 150);

/** "Haste on Mira, Corvin". */
export const spellOn = ({ name, targets }: Omit<Running, 'secondsLeft'>): string =>
  targets?.length ? `${name} on ${namesInWords(targets)}` : name;

const keyOf = (targets: Targets) => (targets?.length ? [...new Set(targets.map(nameKey))].sort().join('\n') : '');

/** Tells the running spells that are this spell on these targets, in whatever order they were named. */
export function isCastOf(name: string, targets: Targets, lookUp: LookUp): (running: Running) => boolean {
  const key = keyOf(targets);
  const isNamed = namingSpell({ name }, lookUp);
  return (running) => isNamed(running.name) && keyOf(running.targets) === key;
}

/** The stored casters that a cast is aimed at. Those that the sheet may not name are left out, and make it `partial`. */
export interface StoredTargets {
  casterIds: readonly string[];
  partial: boolean;
}

const isOnCasters = ({ casterIds = [] }: Running, ids: readonly string[]): boolean =>
  casterIds.length === ids.length && casterIds.every((id) => ids.includes(id));

/** Tells the running spells that a new cast replaces. Stored casters go by their ids, since names may be shared or changed. */
export function isReplacedBy(cast: Running, lookUp: LookUp): (earlier: Running) => boolean {
  const isNamed = namingSpell(cast, lookUp);
  const isAllStored = ({ targets, casterIds }: Running) => targets?.length === casterIds?.length;
  const key = keyOf(cast.targets);
  return (earlier) => {
    if (cast.onOthers || earlier.onOthers || !isNamed(earlier.name)) return false;
    if (!earlier.casterIds || !cast.casterIds) return keyOf(earlier.targets) === key;
    return (
      isOnCasters(earlier, cast.casterIds) && (keyOf(earlier.targets) === key || [earlier, cast].every(isAllStored))
    );
  };
}

export function running(name: string, seconds: number, targets: Targets, stored?: StoredTargets): Running {
  const secondsLeft = Math.min(MAX_SECONDS, seconds);
  const spell = stored?.partial ? { name, secondsLeft, onOthers: true } : { name, secondsLeft };
  if (!targets?.length) return spell;
  return stored?.casterIds.length ? { ...spell, targets, casterIds: stored.casterIds } : { ...spell, targets };
}

export const dismissInput = {
  spell: described(SpellRef, 'A spell that still runs. Its name is enough, even if no list has it.'),
  targets: optional(
    List(Name("A target's name."), MAX_TARGETS, 'Of several casts, the one on these targets. Left out, the oldest.'),
  ),
  casterIds: described(targetIds, 'Of several casts on targets of the same names, the one with these `casterIds`.'),
  secondsLeft: optional(SecondsLeft('Of several casts on the same targets, the one with just this time left.')),
};

export const dismiss: Action<CommonSheet, object, typeof dismissInput> = {
  summary: 'End a running spell',
  description: 'Takes one spell out of `active` before its time is up.',
  input: dismissInput,
  example: { input: { spell: 'Shield' }, sheet: { active: [{ name: 'Shield', secondsLeft: 60 }] } },
  plan({ sheet: { active }, lookUp }, { spell, targets, casterIds, secondsLeft }) {
    const name = typeof spell === 'string' ? spell : spell.name;
    const key = targets && keyOf(targets);
    const candidates = active.filter(
      (each) =>
        (key === undefined || keyOf(each.targets) === key) &&
        (!casterIds || isOnCasters(each, casterIds)) &&
        (!secondsLeft || each.secondsLeft === secondsLeft),
    );
    const found = candidates.some((each) => sameName(each.name, name)) ? undefined : lookUp(name);
    const ended =
      candidates.find((each) => (found ? namesSpell(each.name, found, lookUp) : sameName(each.name, name))) ??
      refuse('not-active', `The caster has no ${spellOn({ name, targets })} running.`);
    return {
      apply(aftermath) {
        aftermath.sheet.active = active.toSpliced(active.indexOf(ended), 1);
        if (targets || !ended.targets) return `${spellOn(ended)} is dismissed`;
        // The sheet may name a target whom the table has not seen, so only the request can put one in the summary.
        aftermath.privateEffect('spell-ended', `${spellOn(ended)} ends.`);
        return `${ended.name} is dismissed`;
      },
    };
  },
};
