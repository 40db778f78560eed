import type { AnswerRow, CasterRow, Db, EntryRow, HouseRuleRow } from '../../db/tables.js';
import type { Entry, EntryRef } from '../../schemas/entry.js';
import { type Actor, loggedActor } from '../campaign/actor.js';
import { breathe } from '../campaign/breathe.js';
import { stateAfter } from '../campaign/campaign.js';
import { type Caster, type CasterRecord, loggedAt } from '../campaign/caster.js';
import { randomToken } from '../campaign/digest.js';
import { headOf, type NewEntry, refOf, type Signature, seal } from '../campaign/entry.js';
import type { Amended, HouseRules } from '../campaign/house-rules.js';
import type { Allows } from '../campaign/permissions.js';
import type { FaceSource } from '../rules/engine/roller.js';
import type { Ruleset } from '../rules/engine/ruleset.js';
import type { Registry } from '../rules/registry.js';
import type { CampaignView } from './campaign-view.js';
import type { Commit } from './commit.js';
import type { Lookups } from './lookups.js';
import { casterToRow, entryFromRow, entryToRow, ruleToRow, type StoredCampaign } from './rows.js';

interface Appended {
  row: EntryRow;
  caster?: Caster;
  amended?: Amended;
}

const answerKey = ({ actor, key }: Pick<AnswerRow, 'actor' | 'key'>) => `${actor}\n${key}`;

/** A campaign as a batch of jobs sees it: the view, and all that the jobs before have added. Nothing is stored yet. */
export class Draft {
  campaign: StoredCampaign;
  private appended: Appended[] = [];
  private readonly casters = new Map<string, Caster>();
  private readonly houses = new Map<string, HouseRules>();
  private readonly newAnswers: AnswerRow[] = [];
  private readonly answers: Map<string, AnswerRow>;

  constructor(
    private readonly view: CampaignView,
    private readonly find: Lookups,
    earlierAnswers: AnswerRow[],
  ) {
    this.campaign = view.campaign;
    this.answers = new Map(earlierAnswers.map((answer) => [answerKey(answer), answer]));
  }

  /** For the store's own queries. They do not see what this batch has added. */
  get db(): Db {
    return this.find.db;
  }

  get registry(): Registry {
    return this.view.registry;
  }

  get dice(): FaceSource {
    return this.view.dice;
  }

  get seq(): number {
    return this.campaign.head.seq;
  }

  get hasChanges(): boolean {
    return this.campaign !== this.view.campaign;
  }

  /** The entries that this batch has added, oldest first. */
  get unstoredEntries(): EntryRow[] {
    return this.appended.map(({ row }) => row);
  }

  readonly allows: Allows = (permission) => this.campaign.state.settings[permission];

  key(hash: string) {
    return this.view.rememberedKey(hash) ?? this.view.loadKey(this.find, hash);
  }

  houseRules(ruleset: Ruleset): HouseRules | Promise<HouseRules> {
    return this.houses.get(ruleset.id) ?? this.view.rememberedHouse(ruleset) ?? this.view.loadHouse(this.find, ruleset);
  }

  /** Finds deleted casters too. */
  async caster(id: string): Promise<CasterRecord | undefined> {
    const known = this.knownCaster(id);
    if (known) return known;
    await this.loadCasters([id]);
    return this.knownCaster(id);
  }

  /** Reads several casters in one query, ahead of asking for each. */
  loadCasters(ids: string[]): Promise<void> {
    return this.view.loadCasters(this.find, ids);
  }

  /** Those of these casters that a player owns. No sheet is read for it. */
  async ownedAmong(ids: string[], userId: string): Promise<Set<string>> {
    const unknown = ids.filter((id) => !this.knownCaster(id));
    const rows = await this.find.owners(this.campaign.id, unknown);
    const known = ids.filter((id) => this.knownCaster(id)?.ownerId === userId);
    return new Set([...known, ...rows.filter((row) => row.owner_id === userId).map(({ id }) => id)]);
  }

  /** A caster that has been loaded. */
  knownCaster(id: string): CasterRecord | undefined {
    return this.casters.get(id) ?? this.view.rememberedCaster(id);
  }

  /** The only way to change a caster, a house rule or a setting. */
  append(actor: Actor, entry: NewEntry, { note, party }: Omit<Signature, 'actor'> = {}): EntryRef {
    const { id, state, head, setup } = this.campaign;
    const sealed = seal(entry, { actor: loggedActor(actor), note, party }, head);
    const { seq } = sealed.entry;
    const { caster, amended } = entry;
    this.campaign = {
      id,
      state: stateAfter(state, entry, seq),
      head: headOf(sealed),
      setup: amended ? randomToken() : setup,
    };
    this.add({ row: entryToRow(id, sealed), caster: caster && loggedAt(caster, seq), amended });
    return refOf(sealed.entry, sealed.hash);
  }

  private add(appended: Appended): void {
    const { caster, amended } = appended;
    this.appended.push(appended);
    if (caster) this.casters.set(caster.id, caster);
    if (amended) this.houses.set(amended.house.ruleset.id, amended.house);
  }

  /** What this batch has appended about a caster, newest first. */
  appendedAbout(casterId: string): Entry[] {
    return this.appended.flatMap(({ row }) => (row.caster_id === casterId ? [entryFromRow(row)] : [])).reverse();
  }

  /** Drops whatever was appended since `campaign` was this. */
  rollBackTo(campaign: StoredCampaign): void {
    if (campaign === this.campaign) return;
    const kept = this.appended.filter(({ row }) => row.seq <= campaign.head.seq);
    [this.campaign, this.appended] = [campaign, []];
    this.casters.clear();
    this.houses.clear();
    for (const appended of kept) this.add(appended);
  }

  /** Makes every server read the keys again. */
  renewSetup(): void {
    this.campaign = { ...this.campaign, setup: randomToken() };
  }

  answerTo(request: Pick<AnswerRow, 'actor' | 'key'>): AnswerRow | undefined {
    return this.answers.get(answerKey(request));
  }

  keepAnswer(answer: AnswerRow): void {
    this.answers.set(answerKey(answer), answer);
    this.newAnswers.push(answer);
  }

  /** What there is to store. */
  async commit(): Promise<Commit> {
    const { id } = this.campaign;
    const casters: CasterRow[] = [];
    for (const caster of this.casters.values()) {
      if (casters.length > 0) await breathe();
      casters.push(casterToRow(id, caster));
    }
    // One statement may change a row only once.
    const rules = new Map<string, HouseRuleRow>();
    for (const { amended } of this.appended) {
      if (!amended) continue;
      await breathe();
      const rulesetId = amended.house.ruleset.id;
      for (const rule of amended.changed)
        rules.set(`${rulesetId} ${rule.kind} ${rule.key}`, ruleToRow(id, rulesetId, rule));
      await breathe();
    }
    const entries = this.unstoredEntries;
    const { campaign: before } = this.view;
    return {
      before,
      after: this.campaign,
      entries,
      casters,
      houseRules: [...rules.values()],
      answers: this.newAnswers,
    };
  }

  /** Brings the view up to a commit of this draft that has been stored. */
  remember({ after, casters = [], houseRules = [] }: Commit): void {
    const { view } = this;
    view.campaign = after;
    for (const { id, sheet } of casters) view.rememberCaster(this.casters.get(id) as Caster, sheet.length);
    for (const house of this.houses.values()) view.rememberHouse(house, houseRules);
  }
}
