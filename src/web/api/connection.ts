import { CastwrightError, createClient } from '../../client/index.js';

/** The service is wherever the page came from, which may be below a proxy's prefix. */
export const BASE_URL = new URL('.', location.href).href;

const LONGEST_WAIT_MS = 10_000;
const GATEWAY_FAULTS = [502, 504];

/** A reply that hangs, or that a proxy made up, counts as lost. The client then asks again where that is safe. */
async function hurried(request: Request): Promise<Response> {
  const response = await fetch(request, {
    signal: AbortSignal.any([request.signal, AbortSignal.timeout(LONGEST_WAIT_MS)]),
  });
  if (GATEWAY_FAULTS.includes(response.status)) throw new CastwrightError(response.status, undefined);
  return response;
}

/** `patient` is for what may rightly take long: streams, files, audits and simulations. */
export const connect = (key?: string) => ({
  client: createClient({ baseUrl: BASE_URL, key, fetch: hurried, retries: 2 }),
  patient: createClient({ baseUrl: BASE_URL, key, retries: 2 }),
});

export const keyless = connect();

/** As `unwrap`, for a reply that has no body. */
export async function done(call: Promise<{ error?: unknown; response: Response }>): Promise<void> {
  const { error, response } = await call;
  if (!response.ok) throw new CastwrightError(response.status, error);
}

/** The service's own refusal. After any other error, nobody knows whether the request was carried out. */
export const refusalIn = (error: unknown) =>
  error instanceof CastwrightError && error.status < 500 ? error.problem : undefined;

/** A refusal of the app's own, to be shown as the service's are. */
export const refusal = (status: number, code: string, detail: string) =>
  new CastwrightError(status, { status, code, detail });

/** For a `catch`: says in a player's words what the service says to a tool's author. */
export const rewording = (code: string, detail: string) => (error: unknown) => {
  const problem = refusalIn(error);
  throw problem?.code === code ? refusal(problem.status, code, detail) : error;
};

/** Follows `next` to the end of a list. */
export async function allPages<Item>(read: (cursor?: string) => Promise<{ items: Item[]; next: string | null }>) {
  let page = await read();
  const items = [...page.items];
  while (page.next) {
    page = await read(page.next);
    items.push(...page.items);
  }
  return items;
}

/** Options that send a file as it is. The document types such a body as text, which would spoil a workbook. */
export const asFile = (file: File, mediaType: string, headers = {}) => ({
  body: file as never,
  bodySerializer: () => file,
  headers: { ...headers, 'Content-Type': mediaType },
});
