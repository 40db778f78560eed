import { useMutation } from '@tanstack/preact-query';
import { useRef } from 'preact/hooks';
import { randomKey } from '../../client/retries.js';
import { refresh } from './cache.js';
import { refusalIn, rewording } from './connection.js';

export type Once = { 'Idempotency-Key': string };

/** An earlier request under the same key was carried out after all. */
export const wentThrough = (error: unknown) => refusalIn(error)?.code === 'idempotency-key-reused';

const WENT_THROUGH = 'Your last press did go through, so this one was not carried out. Press again if you want both.';

/**
 * A change that counts once. A press while it is under way does nothing. After a lost reply the next press goes out
 * under the same key, even with other inputs, so the service carries out only one of the two.
 */
export function useWrite<Args = void, Data = unknown>(
  send: (args: Args, once: Once) => Promise<Data>,
  onDone?: (data: Data, args: Args) => void,
) {
  const unansweredKey = useRef<string>();
  const underWay = useRef(false);

  const { mutate, isPending, error, data, variables, reset } = useMutation({
    mutationFn(args: Args) {
      unansweredKey.current ??= randomKey();
      return send(args, { 'Idempotency-Key': unansweredKey.current }).catch(
        rewording('idempotency-key-reused', WENT_THROUGH),
      );
    },
    onSuccess: (answer, args) => onDone?.(answer, args),
    onSettled(_answer, fault) {
      underWay.current = false;
      // Any other refusal does not use the key up, and may follow an attempt that went through.
      if (!fault || wentThrough(fault)) unansweredKey.current = undefined;
      void refresh('live');
    },
  });

  function run(args: Args): void {
    if (underWay.current) return;
    underWay.current = true;
    mutate(args);
  }
  return { run, busy: isPending, error, data, reset, again: () => run(variables as Args) };
}

export type Write<Args = void, Data = unknown> = ReturnType<typeof useWrite<Args, Data>>;
