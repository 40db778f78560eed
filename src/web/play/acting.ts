// Sends an action, and asks for the table's dice one roll at a time.
import { useEffect, useState } from 'preact/hooks';
import type { Problem } from '../../client/index.js';
import { refusalIn } from '../api/connection.js';
import { remembered } from '../api/remembered.js';
import { type Once, useWrite } from '../api/write.js';
import type { Values } from '../forms/schema.js';
import type { Playable, Result } from './playable.js';

/** Both stay as they are from one caster to the next, and through a reload. */
export const secretly = remembered(sessionStorage, 'secret', false);
export const withOwnDice = remembered(localStorage, 'own-dice', false);

export type Thrown = number[] | { total: number };

interface Attempt {
  action: string;
  input: Values;
  dice?: Record<string, Thrown>;
  rollMissing?: boolean;
}

/** An action that waits for a roll. */
export interface Waiting extends Attempt {
  roll: NonNullable<Problem['roll']>;
}

export function useActing(caster: Playable, onDone: (action: string) => void) {
  const [result, setResult] = useState<Result>();
  const [waiting, setWaiting] = useState<Waiting>();

  async function send(attempt: Attempt, once: Once) {
    const { action, input, dice, rollMissing } = attempt;
    try {
      setResult(await caster.act(action, { ...input, dice, rollMissing }, once));
      setWaiting(undefined);
      onDone(action);
    } catch (error) {
      const roll = refusalIn(error)?.roll;
      if (!roll) throw error;
      setWaiting({ ...attempt, roll });
    }
  }
  const write = useWrite(send);

  // A refusal was about the sheet as it then was.
  useEffect(() => {
    if (refusalIn(write.error) && !waiting) write.reset();
  }, [JSON.stringify(caster.sheet)]);

  function act(action: string, input: Values) {
    const visibility = caster.table && secretly.get() && !input.reveal ? 'gm' : input.visibility;
    const asksForDice = caster.may.supplyDice && withOwnDice.get();
    write.run({ action, input: { ...input, visibility }, ...(asksForDice && { rollMissing: false }) });
  }

  function answer(thrown: Thrown, rollMissing: boolean) {
    if (!waiting) return;
    const { action, input, dice, roll } = waiting;
    const earlier = dice?.[roll.id];
    const all = Array.isArray(thrown) && Array.isArray(earlier) ? [...earlier, ...thrown] : thrown;
    write.run({ action, input, dice: { ...dice, [roll.id]: all }, rollMissing });
  }

  function giveUp() {
    setWaiting(undefined);
    if (refusalIn(write.error)) write.reset();
  }
  return { write, result, waiting, act, answer, giveUp };
}

export type Acting = ReturnType<typeof useActing>;
