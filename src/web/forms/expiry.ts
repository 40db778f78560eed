// How long a new key lasts, and how a list says so.
import { moment } from '../words.js';
import type { Schema, Values } from './schema.js';

const HOUR_MS = 60 * 60 * 1000;

export const EXPIRY: Schema = {
  title: 'Expires',
  enum: [0, 12, 7 * 24, 30 * 24, 365 * 24],
  labels: { 0: 'Never', 12: 'In 12 hours', 168: 'In a week', 720: 'In 30 days', 8760: 'In a year' },
  default: 0,
};

/** From a form that has `EXPIRY` as its field `hours`. */
export const expiresAtOf = ({ hours }: Values): string | undefined =>
  hours ? new Date(Date.now() + Number(hours) * HOUR_MS).toISOString() : undefined;

export function keyTimes({ createdAt, expiresAt }: { createdAt: string; expiresAt?: string }): string {
  const made = `Made ${moment(createdAt)}`;
  if (!expiresAt) return made;
  return `${made} · ${Date.parse(expiresAt) > Date.now() ? 'Expires' : 'Expired'} ${moment(expiresAt)}`;
}
