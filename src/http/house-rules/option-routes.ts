import { pascalCase } from '../../../schemas/build.js';
import { PatchOf } from '../../../schemas/patch.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import type { Api } from '../api.js';
import { CAMPAIGN, campaignParams, TAGS } from '../paths.js';
import { amend } from './amend.js';

export function optionRoutes(api: Api, ruleset: Ruleset): void {
  const name = pascalCase(ruleset.id);
  const shared = {
    url: `${CAMPAIGN}/rulesets/${ruleset.id}/options`,
    tag: TAGS.houseRules,
    params: campaignParams,
    reply: ruleset.schemas.options,
  };

  api.read({
    ...shared,
    id: `get${name}Options`,
    summary: `Read the options of ${ruleset.id}`,
    access: 'players',
    work: async (draft) => (await draft.houseRules(ruleset)).rulebook.options,
  });

  api.write({
    ...shared,
    method: 'PATCH',
    id: `set${name}Options`,
    summary: `Change the options of ${ruleset.id}`,
    description:
      'Pools, previews and casts follow at once. Older entries still replay under the options that they had.',
    access: 'gm',
    body: PatchOf(`${name}OptionsPatch`, ruleset.schemas.options, 'The options to change. `null` restores a default.'),
    example: ruleset.example.options,
    alone: 'to-change-setup',
    async work(draft, { actor, body }) {
      const { after } = await amend(draft, actor, await draft.houseRules(ruleset), 'set-options', body);
      return { body: after.rulebook.options };
    },
  });
}
