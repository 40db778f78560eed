import type { Selectable } from 'kysely';
import type { CampaignRow, KeyRow } from '../../db/tables.js';
import { type Caster, casterFromRow } from '../campaign/caster.js';
import { HouseRules } from '../campaign/house-rules.js';
import type { Ruleset } from '../rules/engine/ruleset.js';
import type { Registry } from '../rules/registry.js';
import type { Lookups } from './lookups.js';

/** Changes with every write to a campaign, and never comes back, even after a deletion or a restored backup. */
export const versionOf = ({ head, setup }: Pick<CampaignRow, 'head' | 'setup'>): string => head + setup;

const BYTES_FOR_A_ROW = 1500;
/** Parsed JSON takes about this many times the length of its text. */
const BYTES_A_CHARACTER = 3;

/**
 * What this server remembers of a campaign, read piece by piece as jobs ask for it. It may be out of date:
 * the store answers nobody until the database has confirmed that `row` is still the campaign's version.
 */
export class CampaignView {
  private keys = new Map<string, Selectable<KeyRow>>();
  private rules = new Map<string, HouseRules>();
  private setupBytes = BYTES_FOR_A_ROW;
  private readonly casters = new Map<string, { caster: Caster; bytes: number }>();
  private casterBytes = 0;

  /** Keys and house rules are taken over from an earlier view while they still hold. */
  constructor(
    public row: CampaignRow,
    private readonly registry: Registry,
    earlier?: CampaignView,
  ) {
    if (earlier?.row.setup !== row.setup) return;
    this.keys = earlier.keys;
    this.rules = earlier.rules;
    this.setupBytes = earlier.setupBytes;
  }

  get bytes(): number {
    return this.setupBytes + this.casterBytes;
  }

  rememberedKey(hash: string): Selectable<KeyRow> | undefined {
    return this.keys.get(hash);
  }

  async loadKey(find: Lookups, hash: string): Promise<Selectable<KeyRow> | undefined> {
    const [key] = await find.keys(this.row.id, [hash]);
    if (key) {
      this.keys.set(hash, key);
      this.setupBytes += BYTES_FOR_A_ROW;
    }
    return key;
  }

  rememberedCaster(id: string): Caster | undefined {
    return this.casters.get(id)?.caster;
  }

  async loadCasters(find: Lookups, ids: string[]): Promise<void> {
    const missing = ids.filter((id) => !this.casters.has(id));
    const rows = await find.casters(this.row.id, missing);
    for (const row of rows) this.rememberCaster(casterFromRow(row, this.registry), row.sheet.length);
  }

  rememberCaster(caster: Caster, sheetLength: number): void {
    const bytes = BYTES_FOR_A_ROW + BYTES_A_CHARACTER * sheetLength;
    this.casterBytes += bytes - (this.casters.get(caster.id)?.bytes ?? 0);
    this.casters.set(caster.id, { caster, bytes });
  }

  rememberedRules(ruleset: Ruleset): HouseRules | undefined {
    return this.rules.get(ruleset.id);
  }

  async loadRules(find: Lookups, ruleset: Ruleset): Promise<HouseRules> {
    const rows = await find.houseRules(this.row.id, [ruleset.id]);
    rows.sort((a, b) => (a.key < b.key ? -1 : 1));
    const rules = new HouseRules(ruleset).apply(rows.map((row) => ({ ...row, value: JSON.parse(row.value) })));
    this.rules.set(ruleset.id, rules);
    this.setupBytes += rows.reduce((sum, { value }) => sum + BYTES_A_CHARACTER * value.length, BYTES_FOR_A_ROW);
    return rules;
  }
}
