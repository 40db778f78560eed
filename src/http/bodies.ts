// Turns request bytes into JSON, a file or a stream of text.
import type { IncomingHttpHeaders } from 'node:http';
import { MIMEType } from 'node:util';
import { TextDecoder } from '@exodus/bytes/encoding.js';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import secureJson from 'secure-json-parse';
import type { UploadedFile } from '../imports/media-types.js';
import { invalid, tooLarge, unsupportedType } from '../rules/problems.js';
import { JSON_TYPE, NDJSON_TYPE } from './route-spec.js';

export const BODY_LIMIT = 1024 * 1024;
const STREAM_LIMIT = 32 * 1024 ** 3;
const MAX_DEPTH = 64;

type ContentType = Omit<UploadedFile, 'bytes'>;

const PLAIN_JSON: ContentType = { mediaType: JSON_TYPE };

function contentTypeOf({ 'content-type': header = '' }: IncomingHttpHeaders): ContentType {
  if (header === JSON_TYPE) return PLAIN_JSON;
  try {
    const { essence, params } = new MIMEType(header);
    return { mediaType: essence, charset: params.get('charset') ?? undefined };
  } catch {
    return { mediaType: header };
  }
}

export const hasBody = (headers: IncomingHttpHeaders): boolean =>
  headers['transfer-encoding'] !== undefined || Number(headers['content-length']) > 0;

/** Refuses a body by its headers, before any of it is read. */
export function requireAccepted(headers: IncomingHttpHeaders, accepted: readonly string[]): void {
  const { 'content-type': type, 'content-encoding': encoding = 'identity' } = headers;
  if (!accepted.includes(contentTypeOf(headers).mediaType))
    throw unsupportedType(`Content-Type must be ${accepted.join(' or ')}; got ${type ?? 'none'}.`);
  if (encoding !== 'identity')
    throw unsupportedType(`Content-Encoding ${encoding} is not accepted. Send the body uncompressed.`);
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

function decoderFor(charset = 'utf-8') {
  try {
    return new TextDecoder(charset, { fatal: true });
  } catch {
    throw unsupportedType(`The charset "${charset}" is not known.`);
  }
}

function decode(decoder: typeof utf8, bytes?: Uint8Array, stream = false): string {
  try {
    return decoder.decode(bytes, { stream });
  } catch {
    if (bytes?.[0] === 0x1f && bytes[1] === 0x8b) invalid('', 'The body is compressed with gzip. Send it unpacked.');
    const fix = 'Save it as UTF-8, or name its charset in Content-Type, as in "; charset=windows-1252".';
    return invalid('', `The body has bytes that are not valid ${decoder.encoding.toUpperCase()}. ${fix}`);
  }
}

/** Decodes a request's body as it arrives. */
export async function* streamedText({ raw, headers }: Pick<FastifyRequest, 'raw' | 'headers'>): AsyncGenerator<string> {
  const decoder = decoderFor(contentTypeOf(headers).charset);
  let size = 0;
  try {
    for await (const piece of raw.iterator({ destroyOnReturn: false })) {
      size += piece.length;
      if (size > STREAM_LIMIT) throw tooLarge(`The body is larger than ${STREAM_LIMIT} bytes.`);
      yield decode(decoder, piece, true);
    }
  } catch (error) {
    // It is not the service's failure, and so not for its log of errors.
    if (error === raw.errored) invalid('', 'The upload broke off.');
    throw error;
  }
  yield decode(decoder);
}

export function jsonIn(bytes: Uint8Array | undefined, headers: IncomingHttpHeaders): object {
  if (!bytes?.length) return {};
  const { charset } = contentTypeOf(headers);
  const text = decode(charset ? decoderFor(charset) : utf8, bytes);
  let value: unknown;
  try {
    // Its two searches take half as long as parsing, and can find nothing in a text without these.
    value = text.includes('proto') || text.includes('\\u') ? secureJson.parse(text) : JSON.parse(text);
  } catch (error) {
    invalid('', `The body is not usable JSON: ${(error as Error).message.toWellFormed()}`);
  }
  return typeof value === 'object' && value !== null ? value : invalid('', 'The body must be a JSON object.');
}

export function fileIn(bytes: Uint8Array | undefined, headers: IncomingHttpHeaders): UploadedFile {
  return bytes?.length
    ? { bytes, ...contentTypeOf(headers) }
    : invalid('', 'The body is empty; send the file as the body.');
}

/** For JSON that no schema bounds: it will be walked by recursion, and must read back from the log as it was sent. */
export function requireStorable(value: unknown, depth = 0): void {
  if (value === Infinity || value === -Infinity) invalid('', 'The body has a number that is too large to keep.');
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_DEPTH) invalid('', `The body is nested more than ${MAX_DEPTH} deep.`);
  for (const child of Object.values(value)) requireStorable(child, depth + 1);
}

/** Fastify only gathers the bytes. Each route has already checked their type, and reads them in its own time. */
export function gatherBodies(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser([JSON_TYPE, '*'], { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
  app.addContentTypeParser(NDJSON_TYPE, (_request, _stream, done) => done(null));
}
