// When a key was made and when it expires, for every kind of key.
import { invalid } from '../../rules/problems.js';
import type { StoredKey } from '../../store/keys.js';
import { millisecondsOf, timeOf } from '../times.js';

export function expiryOf(expiresAt: string | undefined): number | null {
  const ms = millisecondsOf(expiresAt, 'expiresAt') ?? null;
  if (ms !== null && ms <= Date.now()) invalid('/expiresAt', 'Must be in the future.');
  return ms;
}

export const shownTimes = ({ created_at, expires_ms }: Pick<StoredKey, 'created_at' | 'expires_ms'>) => ({
  createdAt: created_at.toISOString(),
  expiresAt: timeOf(expires_ms),
});
