// Turns request bytes into JSON or text.
import { TextDecoder } from 'node:util';
import contentType from 'content-type';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import secureJson from 'secure-json-parse';
import { invalid, Problem, tooLarge } from '../rules/problems.js';
import { allRead } from './in-step.js';

export const BODY_LIMIT = 1024 * 1024;
export const FILE_LIMIT = 8 * 1024 * 1024;

const STREAM_LIMIT = 32 * 1024 ** 3;

export const JSON_TYPE = 'application/json';
export const MERGE_PATCH_TYPE = 'application/merge-patch+json';
export const CSV_TYPE = 'text/csv';
export const NDJSON_TYPE = 'application/x-ndjson';

const MAX_DEPTH = 64;

function decoderFor(type = ''): TextDecoder {
  try {
    return new TextDecoder(contentType.parse(type).parameters.charset ?? 'utf-8', { fatal: true });
  } catch {
    throw new Problem(415, 'unsupported-media-type', `The charset of Content-Type "${type}" is not known.`);
  }
}

function decode(decoder: TextDecoder, bytes?: Uint8Array, stream = false): string {
  try {
    return decoder.decode(bytes, { stream });
  } catch {
    const fix = 'Save it as UTF-8, or name its charset, as in "Content-Type: text/csv; charset=windows-1252".';
    return invalid('', `The body has bytes that are not valid ${decoder.encoding.toUpperCase()}. ${fix}`);
  }
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

const textOf = ({ headers: { 'content-type': type } }: FastifyRequest, bytes: Buffer): string =>
  decode(type?.includes(';') ? decoderFor(type) : utf8, bytes);

/** Decodes a stream as it arrives. */
export async function* streamedText(bytes: AsyncIterable<Uint8Array>, type = NDJSON_TYPE): AsyncGenerator<string> {
  const decoder = decoderFor(type);
  let size = 0;
  for await (const piece of bytes) {
    size += piece.length;
    if (size > STREAM_LIMIT) throw tooLarge(`The body is larger than ${STREAM_LIMIT} bytes.`);
    yield decode(decoder, piece, true);
  }
  yield decode(decoder);
}

function parseJson(text: string): object | undefined {
  if (text === '') return undefined;
  let value: unknown;
  try {
    value = secureJson.parse(text);
  } catch (error) {
    invalid('', `The body is not usable JSON: ${(error as Error).message.toWellFormed()}`);
  }
  return typeof value === 'object' && value !== null ? value : invalid('', 'The body must be a JSON object.');
}

/** For JSON that no schema bounds, before anything walks it by recursion. */
export function requireShallow(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_DEPTH) invalid('', `The body is nested more than ${MAX_DEPTH} deep.`);
  for (const child of Object.values(value)) requireShallow(child, depth + 1);
}

export function readBodies(app: FastifyInstance): void {
  function parser(types: string[], parse: (text: string) => unknown) {
    app.addContentTypeParser(types, { parseAs: 'buffer' }, (request: FastifyRequest, bytes: Buffer) =>
      allRead().then(() => parse(textOf(request, bytes))),
    );
  }
  app.removeAllContentTypeParsers();
  parser([JSON_TYPE, MERGE_PATCH_TYPE], parseJson);
  parser([CSV_TYPE], (text) => text);
  app.addContentTypeParser(NDJSON_TYPE, (_request, stream, done) => done(null, stream));
}
