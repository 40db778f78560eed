// Which addresses a webhook may reach: public ones, and those that the host lists in WEBHOOK_HOSTS.
import { lookup, Resolver } from 'node:dns/promises';
import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;
type Range = [Address, bits: number];

export interface ListedHost {
  name?: string;
  range?: Range;
  port?: number;
}

export class AddressRefused extends Error {
  constructor() {
    super(
      "That address is in a private network, or is this server's own. It can be used only if the server's host lists it in WEBHOOK_HOSTS.",
    );
  }
}

/** A URL's host, without the brackets of an IPv6 address or the dot that may end a name. */
const bare = (hostname: string) => hostname.replace(/^\[|[\].]$/g, '');

/** Reads a name or an address, with or without a port, or a range such as `10.0.0.0/8`. */
export function listedHostOf(text: string): ListedHost | undefined {
  if (text.includes('/'))
    return isIP(text.replace(/\/.*/, '')) && ipaddr.isValidCIDR(text) ? { range: ipaddr.parseCIDR(text) } : undefined;
  const [, host, port] = /^([\w.-]+|\[[\da-f:.]+\])(?::(\d+))?$/i.exec(isIP(text) === 6 ? `[${text}]` : text) ?? [];
  const origin = `http://${host}:${port ?? ''}`;
  if (!host || !URL.canParse(origin)) return undefined;
  const name = bare(new URL(origin).hostname);
  const address = isIP(name) ? ipaddr.process(name) : undefined;
  const only = port === undefined ? undefined : Number(port);
  return address ? { range: [address, 8 * address.toByteArray().length], port: only } : { name, port: only };
}

const isWithin = (address: Address, [first, bits]: Range) =>
  address.kind() === first.kind() && address.match(first, bits);

/** The library calls any IPv6 address that it does not know `unicast`, such as ::7f00:1. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

const isPublic = (address: Address) =>
  address.range() === 'unicast' && (address.kind() === 'ipv4' || isWithin(address, GLOBAL_IPV6));

/** Names that only a private network can give a meaning. */
const PRIVATE_NAME = /^[^.]*$|\.(local|internal|home\.arpa)$/;

/** Not the system's look-up, whose few threads one slow name server would take from every webhook and the database. */
async function askNameServers(name: string): Promise<string[]> {
  const resolver = new Resolver({ timeout: 1500, tries: 2 });
  const answers = await Promise.allSettled([resolver.resolve4(name), resolver.resolve6(name)]);
  return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
}

const askSystem = (name: string): Promise<string[]> =>
  lookup(name, { all: true }).then(
    (found) => found.map(({ address }) => address),
    () => [],
  );

/** Even a public one leads past the machine's firewall, to whatever listens on all of its addresses. */
const ownAddresses = (): string[] =>
  Object.values(networkInterfaces()).flatMap((all = []) => all.map(({ address }) => address));

export class AddressGuard {
  constructor(
    private readonly listed: readonly ListedHost[],
    private readonly resolve = askNameServers,
    private readonly own = ownAddresses,
  ) {}

  /**
   * The addresses of a URL's host that may be connected to, or none if its name is not known. Throws `AddressRefused`
   * if all that it has are refused. Connect to these and look nothing up again: a second answer may differ.
   */
  async addressesOf({ hostname, port, protocol }: Pick<URL, 'hostname' | 'port' | 'protocol'>): Promise<string[]> {
    const host = bare(hostname);
    const portNumber = Number(port || (protocol === 'https:' ? 443 : 80));
    const listed = this.listed.filter((each) => (each.port ?? portNumber) === portNumber);
    if (listed.some(({ name }) => name === host)) return askSystem(host);

    const found = await this.find(host);
    const allowed = found.filter((text) => {
      const address = ipaddr.process(text);
      if (listed.some(({ range }) => range && isWithin(address, range))) return true;
      return isPublic(address) && !this.own().some((own) => `${ipaddr.process(own)}` === `${address}`);
    });
    if (found.length > 0 && allowed.length === 0) throw new AddressRefused();
    return allowed;
  }

  private find(host: string): string[] | Promise<string[]> {
    if (isIP(host)) return [host];
    // RFC 6761 settles these two without asking anyone.
    if (/(^|\.)localhost$/.test(host)) return ['127.0.0.1', '::1'];
    if (host.endsWith('.invalid')) return [];
    if (PRIVATE_NAME.test(host)) throw new AddressRefused();
    return this.resolve(host);
  }
}
