import { hash, randomBytes, randomUUID } from 'node:crypto';
import { configure } from 'safe-stable-stringify';

const stableJson = configure({ circularValue: Error });

/** RFC 8785: no spaces, keys sorted by UTF-16 code unit, and numbers and strings as JSON.stringify writes them. */
export const canonicalJson = (value: object): string => stableJson(value) ?? '';

export const sha256 = (data: string | Uint8Array): string => hash('sha256', data);

/** 122 random bits, from a buffer that Node refills in bulk. */
export const randomToken = (): string => randomUUID();

export const randomId = (): string => randomBytes(8).toString('hex');

export const randomSecret = (): string => randomBytes(32).toString('base64url');
