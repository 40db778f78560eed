import { hash, randomBytes, randomUUID } from 'node:crypto';

export const sha256 = (data: string | Uint8Array): string => hash('sha256', data);

/** 122 random bits, from a buffer that Node refills in bulk. */
export const randomToken = (): string => randomUUID();

export const randomId = (): string => randomBytes(8).toString('hex');

export const randomSecret = (): string => randomBytes(32).toString('base64url');
