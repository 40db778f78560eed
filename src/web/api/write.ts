import { useMutation } from '@tanstack/preact-query';
import { useRef } from 'preact/hooks';
import { randomKey } from '../../client/retries.js';
import { refresh } from './cache.js';

export type Once = { 'Idempotency-Key': string };

/**
 * A change that counts once. A press while it is under way does nothing, and the same request after a lost reply goes
 * out under the same key, so the service gives its first answer again.
 */
export function useWrite<Args = void, Data = unknown>(
  send: (args: Args, once: Once) => Promise<Data>,
  onDone?: (data: Data, args: Args) => void,
) {
  const unanswered = useRef<{ request: string; key: string }>();
  const underWay = useRef(false);

  const { mutate, isPending, error, data, variables, reset } = useMutation({
    mutationFn(args: Args) {
      const request = JSON.stringify([args]);
      if (unanswered.current?.request !== request) unanswered.current = { request, key: randomKey() };
      return send(args, { 'Idempotency-Key': unanswered.current.key });
    },
    onSuccess: (answer, args) => onDone?.(answer, args),
    onSettled(_answer, fault) {
      underWay.current = false;
      // A refusal does not use the key up, and may follow an attempt that went through.
      if (!fault) unanswered.current = undefined;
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
