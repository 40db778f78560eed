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

export interface KeyRow {
  campaign_id: string;
  hash: string;
  id: string;
  name: string;
  role: 'gm' | 'player' | 'viewer';
  user_id: string | null;
  created_at: Generated<Date>;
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

/** `body` is the entry, exactly as hashed; the other columns repeat parts of it for look-ups. */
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

export type Db = Kysely<{
  campaigns: CampaignRow;
  keys: KeyRow;
  casters: CasterRow;
  house_rules: HouseRuleRow;
  entries: EntryRow;
  answers: AnswerRow;
  admin_key: { singleton: Generated<boolean>; hash: string };
}>;
