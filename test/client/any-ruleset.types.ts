// Checked by the compiler, never run: code that serves every ruleset needs no assertion.
import { type CastwrightClient, unwrap } from '../../src/client/index.js';

export async function generic(
  api: CastwrightClient,
  campaignId: string,
  ruleset: string,
  action: string,
  sheet: object,
) {
  const params = { path: { ruleset } };
  const { actions } = await unwrap(api.GET('/v1/rulesets/{ruleset}', { params }));
  actions[0]?.preview satisfies boolean | undefined;
  await api.GET('/v1/rulesets/{ruleset}/spells', { params: { ...params, query: { q: 'fire' } } });
  const { pools } = await unwrap(api.POST('/v1/rulesets/{ruleset}/pools', { params, body: { sheet } }));
  pools.mana?.current satisfies number | undefined;

  const acting = { params: { path: { ruleset, action } }, body: { sheet, spell: 'Web' } };
  (await unwrap(api.POST('/v1/rulesets/{ruleset}/{action}', acting))).summary satisfies string;
  (await unwrap(api.POST('/v1/rulesets/{ruleset}/{action}/preview', acting))).odds.success.probability satisfies number;
  await api.POST('/v1/rulesets/{ruleset}/cast', { params, body: acting.body });
  await api.POST('/v1/rulesets/{ruleset}/simulate', { params, body: { sheet, steps: [{ action }], runs: 10 } });

  const inCampaign = { path: { campaignId, ruleset } };
  const body = { name: 'Mira', sheet };
  const caster = await unwrap(api.POST('/v1/campaigns/{campaignId}/casters/{ruleset}', { params: inCampaign, body }));
  const stored = { params: { path: { ...inCampaign.path, casterId: caster.id, action } }, body: { spell: 'Web' } };
  const { entry } = await unwrap(api.POST('/v1/campaigns/{campaignId}/casters/{ruleset}/{casterId}/{action}', stored));
  entry.seq satisfies number;
  await api.GET('/v1/campaigns/{campaignId}/rulesets/{ruleset}/options', { params: inCampaign });
  await api.PATCH('/v1/campaigns/{campaignId}/rulesets/{ruleset}/options', { params: inCampaign, body: { dc: null } });

  // @ts-expect-error: the ruleset must be named
  await api.GET('/v1/rulesets/{ruleset}', { params: { path: {} } });
  // @ts-expect-error: a calculator needs a sheet
  await api.POST('/v1/rulesets/{ruleset}/{action}', { ...acting, body: { spell: 'Web' } });
  // @ts-expect-error: a path that names its ruleset is still typed to the field
  await api.POST('/v1/rulesets/enervation/pools', { body: { sheet: { level: 'four' } } });
}
