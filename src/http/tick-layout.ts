import { createHook } from 'node:async_hooks';

const kept: object[] = [];

/**
 * Keeps one of the records of `process.nextTick` alive; call it first thing. If a full collection finds none, V8 forgets
 * their layout, and from then on makes each one the slow way. A request makes several, and that was 3% of a cast.
 */
export function keepTickLayout(): void {
  const hook = createHook({ init: (_id, _type, _trigger, record) => kept.push(record) }).enable();
  process.nextTick(() => {});
  hook.disable();
}
