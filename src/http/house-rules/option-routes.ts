import { pascalCase, type TSchema } from '../../../schemas/build.js';
import { PatchOf } from '../../../schemas/patch.js';
import { amendment } from '../../campaign/amendments.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import type { Api } from '../api.js';
import { CAMPAIGN, campaignParams, TAGS } from '../paths.js';

export const optionsPatchShape = ({ id, schemas }: Ruleset) =>
  PatchOf(pascalCase(id, 'options-patch'), schemas.options, 'The options to change. `null` restores a default.');

export function optionRoutes(api: Api, ruleset: Ruleset): void {
  const name = pascalCase(ruleset.id);
  const shared = {
    url: `${CAMPAIGN}/rulesets/${ruleset.id}/options`,
    tag: TAGS.houseRules,
    params: campaignParams,
    reply: ruleset.schemas.options as TSchema,
  };

  api.read({
    ...shared,
    id: `get${name}Options`,
    summary: `Read the options of ${ruleset.id}`,
    access: 'players',
    work: async (draft) => ({ body: (await draft.houseRules(ruleset)).rulebook.options }),
  });

  api.write({
    ...shared,
    method: 'PATCH',
    id: `set${name}Options`,
    summary: `Change the options of ${ruleset.id}`,
    description:
      'Pools, previews and casts follow at once. Older entries still replay under the options that they had.',
    access: 'gm',
    body: optionsPatchShape(ruleset),
    example: ruleset.example.options,
    async work(draft, { actor, body }) {
      const change = amendment(await draft.houseRules(ruleset), 'set-options', body);
      draft.append(actor, change);
      return { body: change.amended.house.rulebook.options };
    },
  });
}
