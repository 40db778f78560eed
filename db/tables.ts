// The rows of each table. JSON columns are read and written as text.
import type { Generated, Kysely } from 'kysely';

export interface CampaignRow {
  id: string;
  /** Its settings, its clock, and the versions of the rules that it has played. */
  state: string;
  /** The latest entry's `seq`, hash and time. */
  seq: number;
  head: string;
  at_ms: number;
  /** A random token, renewed whenever the keys or house rules may have changed. */
  setup: string;
  /** Set while an import fills the campaign, which nobody sees until then. */
  importing_since_ms: number | null;
}

/** The columns of a campaign that no job reads. */
export interface HostingRow {
  provisioner_id: string | null;
  /** The entries' bodies together, in UTF-8. */
  log_bytes: Generated<number>;
  /** Tells a campaign from a deleted one that had its id. */
  incarnation: Generated<string>;
}

export interface KeyRow {
  campaign_id: string;
  hash: string;
  id: string;
  name: string;
  role: 'gm' | 'player' | 'viewer';
  user_id: string | null;
  expires_ms: number | null;
  /** Of the provisioner key that made it, directly or through other keys. */
  issuer_hash: string | null;
  created_at: Generated<Date>;
}

export interface ProvisionerKeyRow extends Omit<KeyRow, 'campaign_id' | 'role' | 'user_id' | 'issuer_hash'> {
  provisioner_id: string;
}

export interface CasterRow {
  campaign_id: string;
  id: string;
  ruleset: string;
  name: string;
  name_key: string;
  owner_id: string | null;
  hidden: boolean;
  deleted: boolean;
  seq: number;
  rules_version: number;
  meta: string | null;
  sheet: string;
}

export interface HouseRuleRow {
  campaign_id: string;
  ruleset: string;
  kind: 'options' | 'table' | 'spell' | 'ban';
  key: string;
  value: string;
}

/** `body` is the entry without its hash; the other columns repeat parts of it for look-ups. */
export interface EntryRow {
  campaign_id: string;
  seq: number;
  at_ms: number;
  caster_id: string | null;
  action: string;
  outcome: string;
  spell_key: string | null;
  audience: string;
  undoes: number | null;
  moves_clock: boolean;
  hash: string;
  body: string;
}

/** An entry has either its `body` or that text `packed`. */
export interface StoredEntryRow extends Omit<EntryRow, 'body'> {
  body: string | null;
  packed: Uint8Array | null;
  unpacked_bytes: number | null;
}

/** The first answer to an `Idempotency-Key`. */
export interface AnswerRow {
  campaign_id: string;
  key: string;
  actor: string;
  fingerprint: string;
  at_ms: number;
  status: number;
  etag: number | null;
  body: string;
}

export interface WebhookRow {
  campaign_id: string;
  id: string;
  name: string | null;
  /** These two are as secret as a key, but cannot be hashed: each delivery needs them. */
  url: string;
  secret: string;
  format: 'json' | 'discord';
  visibility: 'public' | 'gm';
  created_ms: number;
  /** As a key's. */
  issuer_hash: string | null;
  /** Every entry up to this one has been delivered, or was not for this webhook. */
  done_seq: number;
  delivered_ms: number | null;
  /** The attempts that have failed in a row, and why the last one did. */
  failures: Generated<number>;
  fault: string | null;
  switched_off: Generated<boolean>;
  /** No server takes it up before this time, by the database's clock. It is also when a lease runs out. */
  due_ms: Generated<number>;
  /** A random token of the server that is delivering. */
  lease: string | null;
}

export type Db = Kysely<{
  campaigns: CampaignRow & HostingRow;
  keys: KeyRow;
  provisioner_keys: ProvisionerKeyRow;
  casters: CasterRow;
  house_rules: HouseRuleRow;
  entries: StoredEntryRow;
  answers: AnswerRow;
  webhooks: WebhookRow;
  admin_key: { singleton: Generated<boolean>; hash: string };
}>;
