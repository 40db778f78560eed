// Takes a campaign's entries in order, from a database or a file, and trusts nothing in them.
import type { AuditReport } from '../../../schemas/audit.js';
import { Out, Shape } from '../../../schemas/build.js';
import type { Settings } from '../../../schemas/campaign.js';
import { Entry, type EntryActor } from '../../../schemas/entry.js';
import { reportFields } from '../../../schemas/result.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import type { Registry } from '../../rules/registry.js';
import { rulesets as builtIn } from '../../rules/rulesets/index.js';
import { validator } from '../../rules/validation/validate.js';
import { isGm } from '../actor.js';
import type { Sequel } from '../aim.js';
import { isAmendment } from '../amendments.js';
import { breathe } from '../breathe.js';
import type { CampaignState } from '../campaign.js';
import { CAMPAIGN_RULES, EMPTY_LOG, headOf, NO_HASH, type Rules, type SealedEntry } from '../entry.js';
import { SHORT_TEXT } from '../utf8.js';
import { fail } from './compare.js';
import type { HashedText } from './entry-text.js';
import { AuditFault, checking, faultOf } from './fault.js';
import { Groups } from './groups.js';
import { Ledger } from './ledger.js';
import { OlderEntries } from './older-entries.js';
import { replay } from './replay.js';

/** How far the clock that wrote an entry may have been ahead of this one. */
const CLOCK_SKEW_MS = 60 * 60 * 1000;

const readEntry = validator(Entry);
/** A replay makes the rest of `used` and `result` anew, and they must then be the same. */
const readReplayable = validator(
  Shape({
    ...Entry.properties,
    used: Out.object(''),
    result: { ...Shape({ rolls: reportFields.rolls }), additionalProperties: true },
  }),
);

/** Every key but the admin's has an id, a GM is named only by a key that speaks for one, and a viewer writes nothing. */
function requirePossibleActor({ role, userId, via, keyId }: EntryActor): void {
  if (role === 'viewer') fail('its actor is a viewer, who cannot write to the log');
  const holder = via ?? role;
  const hasItsKey = holder === 'player' || (holder !== 'admin') === (keyId !== undefined);
  const speaksForUser = role === 'player' || (role === 'gm' && via !== undefined);
  const hasItsUser = userId ? speaksForUser : role !== 'player' && (!via || (role === 'gm' && via === 'provisioner'));
  if (!hasItsKey || !hasItsUser) fail('its actor is not one that any key could be');
}

const FOR_GMS = ['undo', 'delete-caster', 'roll-table', 'set-settings'];

/** What no setting lets a player do, under any version. */
function requireEntitledActor({ actor, action, party, clock }: Entry): void {
  const isForGms = FOR_GMS.includes(action) || isAmendment(action) || (action === 'pass-time' && (party || clock));
  if (isForGms && !isGm(actor)) fail(`a ${actor.role} cannot ${action}`);
}

export class Auditor {
  readonly ledger: Ledger;
  head = EMPTY_LOG;
  private readonly groups = new Groups();
  private readonly older: OlderEntries;
  private skipped = 0;
  private lastSkippedSeq?: number;
  private sawNotedHead: boolean;
  private isPastFirstRelease = false;

  /** `notedHead` is a hash that someone noted earlier. A chain that was rewritten whole does not hold it. */
  constructor(
    private readonly registry: Registry,
    private readonly notedHead = NO_HASH,
  ) {
    this.ledger = new Ledger(registry);
    this.older = new OlderEntries(this.ledger);
    this.sawNotedHead = notedHead === NO_HASH;
  }

  /** Checks the next entry. `checkStored` may hold it against the row that it came from. */
  async take(text: HashedText, checkStored?: (sealed: SealedEntry) => void): Promise<SealedEntry> {
    const seq = this.head.seq + 1;
    const { json, hash, claimedHash, unreadable } = text;
    try {
      await breathe();
      if (unreadable) fail(`it cannot be read: ${unreadable}`);
      const entry: Entry = JSON.parse(json);
      if (entry.seq !== seq) fail(`it is missing; entry ${entry.seq} is in its place`);
      if (hash !== claimedHash) fail('its hash does not match its content');
      if (json.length > SHORT_TEXT) await breathe();
      entry.hash = hash;
      const ruleset = entry.ruleset === CAMPAIGN_RULES.id ? undefined : this.rulesetOf(entry);
      (entry.rulesVersion === (ruleset ?? CAMPAIGN_RULES).rulesVersion ? readReplayable : readEntry)(entry);
      const sealed = { entry, json, hash, atMs: Date.parse(entry.at) };
      this.requireLinked(entry, sealed.atMs);
      checkStored?.(sealed);
      await this.follow(entry, ruleset);
      this.head = headOf(sealed);
      this.sawNotedHead ||= hash === this.notedHead;
      return sealed;
    } catch (error) {
      throw faultOf(error, `Entry ${seq} fails: `, seq);
    }
  }

  private rulesetOf({ seq, ruleset: id }: Entry): Ruleset {
    const ruleset = this.registry.find(id);
    if (ruleset) return ruleset;
    const remedy = 'If it is one of your own, name its module in --rulesets or RULESETS.';
    throw new AuditFault(`Entry ${seq} cannot be checked, since no ruleset "${id}" is loaded. ${remedy}`, seq);
  }

  private requireLinked({ prevHash, at, actor, salt, abridged }: Entry, atMs: number): void {
    if (prevHash !== this.head.hash) fail('its prevHash is not the hash of the entry before');
    if (!(atMs >= this.head.atMs)) fail('its time is before that of the entry before');
    if (atMs > Date.now() + CLOCK_SKEW_MS) fail(`its time, ${at}, is in the future`);
    if (!salt || abridged) fail('it is not whole');
    requirePossibleActor(actor);
  }

  private requireVersion({ id, rulesVersion: today }: Rules, { rulesVersion }: Entry): void {
    const earlier = this.ledger.rulesVersions.get(id) ?? rulesVersion;
    if (rulesVersion > today) fail(`its rulesVersion, ${rulesVersion}, is not known: ${id} is at ${today} here`);
    if (rulesVersion < earlier) fail(`its rulesVersion, ${rulesVersion}, is below the ${earlier} of an entry before`);
    // The first release had no other rulesets or versions, so its entries all come before any that has.
    const isOfFirstRelease = rulesVersion === 1 && builtIn.some((ruleset) => ruleset.id === id);
    if (isOfFirstRelease && this.isPastFirstRelease)
      fail('its rulesVersion, 1, comes after an entry of a later release');
    this.isPastFirstRelease = !isOfFirstRelease;
    this.ledger.rulesVersions.set(id, rulesVersion);
  }

  private async follow(entry: Entry, ruleset: Ruleset | undefined): Promise<void> {
    const { ledger } = this;
    const rules = ruleset ?? CAMPAIGN_RULES;
    this.requireVersion(rules, entry);
    requireEntitledActor(entry);
    if (entry.clock && entry.clock.from !== ledger.clock) fail(`its clock does not start from ${ledger.clock}`);
    const rewound = entry.action === 'undo' ? ledger.rewind(entry) : undefined;
    const isDue = this.groups.isDue(entry);

    let sequels: readonly Sequel[] | undefined;
    if (entry.rulesVersion === rules.rulesVersion) sequels = await replay(ledger, ruleset, entry, rewound);
    else {
      this.older.take(ruleset, entry, rewound);
      this.skipped++;
      this.lastSkippedSeq = entry.seq;
    }
    if (!isDue) this.groups.open(entry, rewound?.undone, sequels);
    ledger.clock = entry.clock?.to ?? ledger.clock;
  }

  /** After the last entry: checks that the log ends well, and that today's rules can play what it left. */
  async finish(settings: Settings): Promise<CampaignState> {
    const { seq } = this.head;
    if (this.groups.isUnfinished)
      throw new AuditFault(`Entry ${seq + 1}, written with entry ${seq}, is missing.`, seq + 1);
    if (!this.sawNotedHead)
      throw new AuditFault('No entry has the hash given as head: the log was rewritten or cut short.');
    for (const { id, seq } of this.ledger.casters.values()) {
      checking(`Entry ${seq} leaves a sheet that cannot be: `, seq, () => this.ledger.playable(id));
      await breathe();
    }
    for (const [id, house] of this.ledger.houses)
      checking(`The options of ${id} cannot be: `, undefined, () => house.rulebook);
    return checking('', undefined, () => this.ledger.stateWith(settings));
  }

  /** Runs the checks that feed this auditor, and reports how far they got. */
  async report(checks: () => Promise<unknown>): Promise<AuditReport> {
    let fault: AuditFault | undefined;
    try {
      await checks();
    } catch (error) {
      if (!(error instanceof AuditFault)) throw error;
      fault = error;
    }
    const { head, skipped, lastSkippedSeq } = this;
    const counts = { entries: head.seq, replayed: head.seq - skipped, skipped, lastSkippedSeq };
    return { ok: !fault, ...counts, head: head.hash, firstBadSeq: fault?.seq, reason: fault?.message };
  }
}
