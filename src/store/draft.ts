import type { AnswerRow, CampaignRow, Db, EntryRow } from '../../db/tables.js';
import type { EntryRef } from '../../schemas/entry.js';
import { type Caster, casterToRow } from '../campaign/caster.js';
import { type NewEntry, sealEntry } from '../campaign/entry.js';
import type { Ruleset } from '../rules/engine/ruleset.js';
import type { CampaignView } from './campaign-view.js';
import type { Commit } from './commit.js';
import type { Lookups } from './lookups.js';

const answerKey = ({ actor, key }: Pick<AnswerRow, 'actor' | 'key'>) => `${actor}\n${key}`;

/** A campaign as a round of jobs sees it: the view, and all that the jobs before have added. Nothing is stored yet. */
export class Draft {
  private readonly entries: EntryRow[] = [];
  private readonly casters = new Map<string, Caster>();
  private readonly newAnswers: AnswerRow[] = [];
  private readonly answers: Map<string, AnswerRow>;

  constructor(
    private readonly view: CampaignView,
    private readonly find: Lookups,
    earlierAnswers: AnswerRow[],
  ) {
    this.answers = new Map(earlierAnswers.map((answer) => [answerKey(answer), answer]));
  }

  /** Only a job that runs alone may query it: the others would not see what the round has added. */
  get db(): Db {
    return this.find.db;
  }

  /** The campaign's settings. Its `seq` is that of before the round. */
  get campaign(): CampaignRow {
    return this.view.row;
  }

  get seq(): number {
    return this.view.row.seq + this.entries.length;
  }

  key(hash: string) {
    return this.view.rememberedKey(hash) ?? this.view.loadKey(this.find, hash);
  }

  houseRules(ruleset: Ruleset) {
    return this.view.rememberedRules(ruleset) ?? this.view.loadRules(this.find, ruleset);
  }

  /** Finds deleted casters too. */
  async caster(id: string): Promise<Caster | undefined> {
    const known = this.casters.get(id) ?? this.view.rememberedCaster(id);
    if (known) return known;
    await this.loadCasters([id]);
    return this.view.rememberedCaster(id);
  }

  /** Reads several casters in one query, ahead of asking for each. */
  loadCasters(ids: string[]): Promise<void> {
    return this.view.loadCasters(this.find, ids);
  }

  /** The only way to change a caster. A job makes all its refusals before its first call of this. */
  append(entry: NewEntry, caster?: Caster): EntryRef {
    const { id, seq, head, at_ms } = this.view.row;
    const row = sealEntry(id, entry, this.entries.at(-1) ?? { seq, hash: head, at_ms });
    this.entries.push(row);
    if (caster) this.casters.set(caster.id, { ...caster, seq: row.seq });
    return { seq: row.seq, hash: row.hash, visibility: entry.visibility === 'gm' ? 'gm' : undefined };
  }

  answerTo(request: Pick<AnswerRow, 'actor' | 'key'>): AnswerRow | undefined {
    return this.answers.get(answerKey(request));
  }

  keepAnswer(answer: AnswerRow): void {
    this.answers.set(answerKey(answer), answer);
    this.newAnswers.push(answer);
  }

  /** What there is to store, and a function that brings the view up to it once it is stored. */
  finish(setup = this.view.row.setup): { commit: Commit; stored(): void } {
    const { view, entries } = this;
    const last = entries.at(-1);
    const after = { ...view.row, setup, ...(last && { seq: last.seq, head: last.hash, at_ms: last.at_ms }) };
    const casters = Array.from(this.casters.values(), (caster) => ({ caster, row: casterToRow(after.id, caster) }));
    return {
      commit: { before: view.row, after, entries, casters: casters.map(({ row }) => row), answers: this.newAnswers },
      stored() {
        view.row = after;
        for (const { caster, row } of casters) view.rememberCaster(caster, row.sheet.length);
      },
    };
  }
}
