// Sends an action, and asks for the table's dice one roll at a time.
import { useEffect, useState } from 'preact/hooks';
import type { Problem } from '../../client/index.js';
import { refusalIn } from '../api/connection.js';
import { remembered } from '../api/remembered.js';
import { actionOf } from '../api/rulesets.js';
import { type Once, useWrite, wentThrough } from '../api/write.js';
import type { Values } from '../forms/schema.js';
import { inWords } from '../words.js';
import type { Playable, Result } from './playable.js';
import { chosenVisibility } from './secret.js';

/** It stays as it is from one caster to the next, and through a reload. */
export const withOwnDice = remembered(localStorage, 'own-dice', false);

export type Thrown = number[] | { total: number };

interface Attempt {
  action: string;
  input: Values;
  dice?: Record<string, Thrown>;
  rollMissing?: boolean;
  isFollowUp?: boolean;
}

/** An action that waits for a roll. */
export interface Waiting extends Attempt {
  roll: NonNullable<Problem['roll']>;
  /** What the roll is for. */
  title: string;
}

/** A cure's roll is called `damage` too, and only a preview tells the two apart. */
async function titleOf(rollId: string, caster: Playable, { action, input }: Attempt): Promise<string> {
  if (rollId !== 'damage') return inWords(rollId);
  const canAsk = actionOf(caster.ruleset, action)?.preview;
  const preview = canAsk && (await caster.preview(action, input).catch(() => undefined));
  if (!preview) return 'Damage or healing';
  return preview.spell?.damage?.healing ? 'Healing' : 'Damage';
}

export function useActing(caster: Playable, onDone: (action: string) => void) {
  const [result, setResult] = useState<Result>();
  const [waiting, setWaiting] = useState<Waiting>();

  async function send(attempt: Attempt, once: Once) {
    const { action, input, dice, rollMissing, isFollowUp } = attempt;
    try {
      setResult(await caster.act(action, { ...input, dice, rollMissing }, once, isFollowUp));
      setWaiting(undefined);
      onDone(action);
    } catch (error) {
      if (wentThrough(error)) setWaiting(undefined);
      const roll = refusalIn(error)?.roll;
      if (!roll) throw error;
      setWaiting({ ...attempt, roll, title: await titleOf(roll.id, caster, attempt) });
    }
  }
  const write = useWrite(send);

  // A refusal was about the sheet as it then was.
  useEffect(() => {
    if (refusalIn(write.error) && !waiting) write.reset();
  }, [JSON.stringify(caster.sheet)]);

  function act(action: string, input: Values, { isFollowUp = false } = {}) {
    // What follows a secret action comes marked as secret.
    const visibility = input.visibility ?? (caster.table && !input.reveal ? chosenVisibility() : undefined);
    const asksForDice = caster.may.supplyDice && withOwnDice.get();
    write.run({ action, input: { ...input, visibility }, isFollowUp, ...(asksForDice && { rollMissing: false }) });
  }

  function answer(thrown: Thrown, rollMissing: boolean) {
    if (!waiting) return;
    const { roll, title, dice, ...attempt } = waiting;
    const earlier = dice?.[roll.id];
    const all = Array.isArray(thrown) && Array.isArray(earlier) ? [...earlier, ...thrown] : thrown;
    write.run({ ...attempt, dice: { ...dice, [roll.id]: all }, rollMissing });
  }

  function giveUp() {
    setWaiting(undefined);
    if (refusalIn(write.error)) write.reset();
  }
  return { write, result, waiting, act, answer, giveUp };
}

export type Acting = ReturnType<typeof useActing>;
