import { sql } from 'kysely';
import { givenRows } from '../../../db/rows.js';
import type { Db } from '../../../db/tables.js';
import { type Actor, loggedActor } from '../../campaign/actor.js';
import { type AmendmentAction, amendments } from '../../campaign/amendments.js';
import { plainResult } from '../../campaign/entry.js';
import type { HouseRules, Rule } from '../../campaign/house-rules.js';
import type { Registry } from '../../rules/registry.js';
import type { Draft } from '../../store/draft.js';

/** Finds the house rules that a request's path names. */
export const houseRulesFinder = (registry: Registry) => (draft: Draft, params: { ruleset: string }) =>
  draft.houseRules(registry.get(params.ruleset));

export async function storeRules(db: Db, campaignId: string, rulesetId: string, rules: readonly Rule[]): Promise<void> {
  await sql`delete from house_rules where campaign_id = ${campaignId} and ruleset = ${rulesetId}
    and (kind, key) in (select * from ${givenRows<Omit<Rule, 'value'>>({ kind: 'text', key: 'text' }, rules)})`.execute(
    db,
  );
  const kept = rules.flatMap(({ kind, key, value }) =>
    value === undefined ? [] : { kind, key, value: JSON.stringify(value) },
  );
  await sql`insert into house_rules (campaign_id, ruleset, kind, key, value)
    select ${campaignId}, ${rulesetId}, * from ${givenRows({ kind: 'text', key: 'text', value: 'json' }, kept)}`.execute(
    db,
  );
}

/** Changes the house rules and logs it. For a job that runs alone. */
export async function amend(draft: Draft, actor: Actor, house: HouseRules, action: AmendmentAction, input: object) {
  const { ruleset } = house;
  const { rules, summary, visibility } = amendments[action](house, input);
  await storeRules(draft.db, draft.campaign.id, ruleset.id, rules);
  const result = plainResult(ruleset, action, summary);
  return {
    entry: draft.append({ ruleset, actor: loggedActor(actor), visibility, input, result }),
    after: house.with(rules),
  };
}
