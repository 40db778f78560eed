// Writes replies: as JSON, or as a stream of text.
import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { breathe } from '../campaign/breathe.js';
import { Json } from '../campaign/json.js';

async function itemByItem({ items, ...rest }: { items: object[] }): Promise<string> {
  const texts = [];
  for (const item of items) {
    texts.push(JSON.stringify(item));
    await breathe();
  }
  const others = JSON.stringify(rest).slice(1);
  return `{"items":[${texts.join(',')}]${others === '}' ? '' : ','}${others}`;
}

/** The reply of a party, or a page of its sheets, may be many megabytes, and is then written without holding the thread. */
export function jsonOf(body: object): string | Promise<string> {
  if (body instanceof Json) return body.text;
  const { items } = body as { items?: { sheet?: object }[] };
  return items?.[1]?.sheet ? itemByItem(body as { items: object[] }) : JSON.stringify(body);
}

/** A client that takes nothing for this long is dropped. */
const STALL_MS = 10_000;

/** Sends text as it is made. The next piece is not made until the client has room for it. */
export function sendStream(reply: FastifyReply, pieces: AsyncIterable<string> | string[], type: string): FastifyReply {
  reply.raw.setTimeout(STALL_MS, () => reply.raw.writableNeedDrain && reply.raw.destroy());
  return reply.type(`${type}; charset=utf-8`).send(Readable.from(pieces, { objectMode: false }));
}

export const asDownload = (reply: FastifyReply, fileName: string): FastifyReply =>
  reply.header('content-disposition', `attachment; filename="${fileName}"`);
