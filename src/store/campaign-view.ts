import type { CasterRow } from '../../db/tables.js';
import { breathe } from '../campaign/breathe.js';
import type { CasterRecord } from '../campaign/caster.js';
import { HouseRules } from '../campaign/house-rules.js';
import { prepareKeys } from '../campaign/index-key.js';
import { onceEach } from '../rules/engine/remembering.js';
import type { FaceSource } from '../rules/engine/roller.js';
import type { Ruleset } from '../rules/engine/ruleset.js';
import type { Registry } from '../rules/registry.js';
import { hasExpired, requireStanding, type UsableKey } from './keys.js';
import type { Lookups } from './lookups.js';
import { casterFromRow, ruleFromRow, type StoredCampaign, versionOf } from './rows.js';

const BYTES_FOR_A_ROW = 1500;
/** Parsed JSON takes about this many times the length of its text. */
const BYTES_A_CHARACTER = 3;
const MOST_CASTER_BYTES = 3 * 1024 * 1024;
const DOUBTS_AFTER_ANOTHER_WRITER = 4;

/** One for all the campaigns that play a ruleset as it is. */
const plainRules = onceEach((ruleset: Ruleset) => new HouseRules(ruleset));

const bytesFor = (characters: number) => BYTES_FOR_A_ROW + BYTES_A_CHARACTER * characters;

/**
 * What this server remembers of a campaign, read piece by piece as jobs ask for it. It may be out of date:
 * nobody is answered until the database has confirmed that `campaign` is still the present version.
 */
export class CampaignView {
  private keys = new Map<string, UsableKey>();
  private houses = new Map<string, HouseRules>();
  private setupBytes = BYTES_FOR_A_ROW;
  private casters = new Map<string, { caster: CasterRecord; bytes: number }>();
  private casterBytes = 0;
  /** For how many more batches another server is expected to have written in between. */
  readonly doubts: number = 0;

  /** Whatever still holds is taken over from an earlier view. */
  constructor(
    public campaign: StoredCampaign,
    readonly registry: Registry,
    readonly dice: FaceSource,
    earlier?: CampaignView,
  ) {
    if (!earlier) return;
    if (versionOf(earlier.campaign) === versionOf(campaign)) {
      this.doubts = Math.max(0, earlier.doubts - 1);
      this.casters = earlier.casters;
      this.casterBytes = earlier.casterBytes;
    } else this.doubts = DOUBTS_AFTER_ANOTHER_WRITER;
    if (earlier.campaign.setup !== campaign.setup) return;
    this.keys = earlier.keys;
    this.houses = earlier.houses;
    this.setupBytes = earlier.setupBytes;
  }

  get bytes(): number {
    return this.setupBytes + this.casterBytes;
  }

  rememberedKey(hash: string): UsableKey | undefined {
    const key = this.keys.get(hash);
    return key && !hasExpired(key) ? key : undefined;
  }

  /** Throws for a key that has expired. */
  async loadKey(find: Lookups, hash: string): Promise<UsableKey | undefined> {
    const [key] = await find.keys(this.campaign.id, [hash]);
    if (key) {
      this.keys.set(hash, requireStanding(key));
      this.setupBytes += BYTES_FOR_A_ROW;
    }
    return key;
  }

  rememberedCaster(id: string): CasterRecord | undefined {
    return this.casters.get(id)?.caster;
  }

  async loadCasters(find: Lookups, ids: string[]): Promise<void> {
    const missing = ids.filter((id) => !this.casters.has(id));
    await this.takeCasters(await find.casters(this.campaign.id, missing));
  }

  async takeCasters(rows: readonly CasterRow[]): Promise<void> {
    for (const row of rows) {
      if (this.casters.has(row.id)) continue;
      this.rememberCaster(casterFromRow(row, this.registry), row.sheet.length);
      await breathe();
    }
  }

  rememberCaster(caster: CasterRecord, sheetLength: number): void {
    const bytes = bytesFor(sheetLength);
    this.casterBytes += bytes - (this.casters.get(caster.id)?.bytes ?? 0);
    this.casters.set(caster.id, { caster, bytes });
  }

  /** Between batches, forgets the casters that were read first, while there are too many. */
  trim(): void {
    if (this.casterBytes <= MOST_CASTER_BYTES) return;
    for (const [id, { bytes }] of this.casters) {
      if (this.casterBytes <= MOST_CASTER_BYTES || this.casters.size === 1) return;
      this.casters.delete(id);
      this.casterBytes -= bytes;
    }
  }

  rememberedHouse(ruleset: Ruleset): HouseRules | undefined {
    return this.houses.get(ruleset.id);
  }

  async loadHouse(find: Lookups, ruleset: Ruleset): Promise<HouseRules> {
    const rows = await find.houseRules(this.campaign.id, [ruleset.id]);
    const rules = [];
    for (const [index, row] of rows.entries()) {
      if (index % 100 === 0) await breathe();
      rules.push(ruleFromRow(row));
    }
    const house = rules.length > 0 ? plainRules(ruleset).with(rules) : plainRules(ruleset);
    await prepareKeys(house.ownSpells.values());
    this.rememberHouse(house, rows);
    return house;
  }

  rememberHouse(house: HouseRules, newRows: readonly { value: string }[]): void {
    this.houses.set(house.ruleset.id, house);
    this.setupBytes += bytesFor(newRows.reduce((sum, { value }) => sum + value.length, 0));
  }
}
