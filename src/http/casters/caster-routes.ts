// Creating, reading, editing and deleting the casters of one ruleset.
import { pascalCase } from '../../../schemas/build.js';
import { searchQuery } from '../../../schemas/page.js';
import type { Spell } from '../../../schemas/spell.js';
import { type Caster, shownCaster } from '../../campaign/caster.js';
import { creation, deletion, edit } from '../../campaign/caster-events.js';
import { randomId } from '../../campaign/digest.js';
import { planOf } from '../../rules/engine/play.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import type { Rulebook } from '../../rules/engine/scene.js';
import { conflict, isRefusal } from '../../rules/problems.js';
import type { Api } from '../api.js';
import { SpellList } from '../calculator/ruleset-routes.js';
import { etagOf } from '../conditional.js';
import { CAMPAIGN, campaignParams } from '../paths.js';
import { casterIn, casterRoute } from './caster-request.js';
import { record } from './record.js';
import { casterShapes } from './shapes.js';

/** A spell can be cast now if a plain cast of it would not be refused. */
function castableBy({ ruleset, sheet }: Caster, rulebook: Rulebook): (spell: Spell) => boolean {
  const operation = ruleset.operation('cast');
  const defaults = operation.readInput({ spell: 'any' });
  return (spell) => {
    try {
      planOf({ ruleset, operation, sheet, rulebook, input: { ...defaults, spell } });
      return true;
    } catch (error) {
      if (isRefusal(error)) return false;
      throw error;
    }
  };
}

export function casterRoutes(api: Api, ruleset: Ruleset): void {
  const shapes = casterShapes(ruleset);
  const { url, params, tag } = casterRoute(ruleset);
  const name = pascalCase(ruleset.id);
  const { example } = ruleset;

  api.write({
    method: 'POST',
    url: `${CAMPAIGN}/casters/${ruleset.id}`,
    id: `create${name}Caster`,
    tag,
    summary: 'Create a caster',
    access: 'gm',
    params: campaignParams,
    body: shapes.create,
    example: { id: example.id, name: example.name, sheet: example.sheet },
    status: 201,
    reply: shapes.caster,
    errors: [409],
    async work(draft, { actor, body: { id = randomId(), ...written } }) {
      const deed = creation(ruleset, id, written);
      if (await draft.caster(id))
        throw conflict('id-taken', `The caster id "${id}" is taken, or was by a deleted caster.`);
      const { rulebook } = await draft.houseRules(ruleset);
      return {
        etag: record(draft, actor, deed).seq,
        body: shownCaster(draft.campaign.id, deed.caster, rulebook.options),
      };
    },
  });

  api.read({
    url,
    id: `get${name}Caster`,
    tag,
    summary: 'Read a caster',
    description: 'His `ETag` is the `seq` of his latest entry.',
    access: 'players',
    params,
    reply: shapes.caster,
    async work(draft, request, reply) {
      const { caster, rules } = await casterIn(draft, request, ruleset);
      reply.header('etag', etagOf(caster.seq));
      return shownCaster(draft.campaign.id, caster, rules.rulebook.options);
    },
  });

  api.write({
    method: 'PATCH',
    url,
    id: `edit${name}Caster`,
    tag,
    summary: 'Edit a caster',
    access: 'gm',
    params,
    headers: ['If-Match'],
    body: shapes.patch,
    example: { ownerId: 'player-1', sheet: { modifiers: [{ label: 'Ring of focus', value: 1 }] } },
    reply: shapes.caster,
    async work(draft, request) {
      const { caster, rules } = await casterIn(draft, request, ruleset);
      const deed = edit(caster, request.body);
      const { seq } = record(draft, request.actor, deed);
      return { etag: seq, body: shownCaster(draft.campaign.id, deed.caster, rules.rulebook.options) };
    },
  });

  api.write({
    method: 'DELETE',
    url,
    id: `delete${name}Caster`,
    tag,
    summary: 'Delete a caster',
    description: 'His entries stay, and his id stays taken.',
    access: 'gm',
    params,
    headers: ['If-Match'],
    status: 204,
    async work(draft, request) {
      const { caster } = await casterIn(draft, request, ruleset);
      record(draft, request.actor, deletion(caster));
      return {};
    },
  });

  api.read({
    url: `${url}/spells`,
    id: `list${name}CasterSpells`,
    tag,
    summary: 'Find spells that he could cast now',
    description: "From the campaign's list and the built-in one, for autocomplete.",
    access: 'players',
    params,
    query: searchQuery,
    reply: SpellList,
    async work(draft, request) {
      const { caster, rules } = await casterIn(draft, request, ruleset);
      return {
        items: rules.spellbook.search(request.query.q, request.query.limit, castableBy(caster, rules.rulebook)),
      };
    },
  });
}
