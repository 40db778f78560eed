import { useSyncExternalStore } from 'preact/compat';

/** A value in the browser's storage that components can watch. Another tab's change arrives too. */
export function remembered<Value>(storage: Storage, name: string, initial: Value) {
  const key = `castwright.${name}`;
  const read = (): Value => JSON.parse(storage.getItem(key) ?? 'null') ?? initial;
  const watchers = new Set<() => void>();
  let value = read();

  function reread() {
    value = read();
    for (const watcher of watchers) watcher();
  }
  function watch(watcher: () => void) {
    watchers.add(watcher);
    return () => watchers.delete(watcher);
  }
  addEventListener('storage', (event) => event.key === key && reread());

  return {
    get: read,
    set(next: Value) {
      storage.setItem(key, JSON.stringify(next));
      reread();
    },
    use: () => useSyncExternalStore(watch, () => value),
  };
}
