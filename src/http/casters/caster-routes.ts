// Creating, reading, editing and deleting the casters of one ruleset.
import { pascalCase } from '../../../schemas/build.js';
import type { Actor } from '../../campaign/actor.js';
import { playerIdOf } from '../../campaign/actor.js';
import { breathing } from '../../campaign/breathe.js';
import type { Caster } from '../../campaign/caster.js';
import { creation, deletion, edit } from '../../campaign/caster-entries.js';
import { randomId } from '../../campaign/digest.js';
import { requireMayKeepSheets, requireMayWrite } from '../../campaign/permissions.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import { conflict } from '../../rules/problems.js';
import { spellWarnings } from '../../rules/spells/warnings.js';
import type { Draft } from '../../store/draft.js';
import type { Api } from '../api.js';

import { requireStorable } from '../bodies.js';
import { CAMPAIGN, campaignParams, EXAMPLE_PLAYER } from '../paths.js';

import { casterIn, casterRoute } from './caster-request.js';
import { casterShapes } from './shapes.js';
import { shownCaster } from './shown-casters.js';

/** A name that no list has is kept, since the spell may come later, but its writer is told. */
async function withWarnings(draft: Draft, actor: Actor, caster: Caster) {
  const { spellbook } = (await draft.houseRules(caster.ruleset)).seenBy(actor, caster.sheet);
  const warnings = await breathing(spellWarnings(caster.ruleset, caster.sheet, spellbook));
  return { ...(await shownCaster(draft, caster)), ...(warnings.length > 0 && { warnings }) };
}

const FOR_PLAYERS = 'A player may, for their own casters, with the campaign setting `playersMayEditSheets`.';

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
    description: FOR_PLAYERS,
    access: 'players',
    params: campaignParams,
    body: shapes.create,
    example: { id: example.id, name: example.name, ownerId: EXAMPLE_PLAYER, sheet: example.sheet },
    status: 201,
    reply: shapes.caster,
    errors: [409],
    prepare: ({ body }) => requireStorable(body.meta),
    async work(draft, { actor, body: { id = randomId(), ...written } }) {
      requireMayKeepSheets(actor, draft.allows);
      const created = creation(ruleset, id, { ownerId: playerIdOf(actor), ...written });
      requireMayWrite(actor, created.caster);
      if (await draft.caster(id))
        throw conflict('id-taken', `The caster id "${id}" is taken, or was by a deleted caster.`);
      return { etag: draft.append(actor, created).seq, body: await withWarnings(draft, actor, created.caster) };
    },
  });

  api.read({
    url,
    id: `get${name}Caster`,
    tag,
    summary: 'Read a caster',
    description: 'Its `ETag` is the `seq` of its latest entry.',
    access: 'players',
    params,
    reply: shapes.caster,
    async work(draft, request) {
      const { caster } = await casterIn(draft, request, ruleset);
      return { etag: caster.seq, body: await shownCaster(draft, caster) };
    },
  });

  api.write({
    method: 'PATCH',
    url,
    id: `edit${name}Caster`,
    tag,
    summary: 'Edit a caster',
    description: FOR_PLAYERS,
    access: 'players',
    params,
    headers: ['If-Match'],
    body: shapes.patch,
    example: { sheet: { modifiers: [{ label: 'Ring of focus', value: 1 }] } },
    reply: shapes.edited,
    prepare: ({ body }) => requireStorable(body.meta),
    async work(draft, request) {
      const { actor } = request;
      const { note, ...patch } = request.body as { note?: string | null };
      requireMayKeepSheets(actor, draft.allows);
      const { caster } = await casterIn(draft, request, ruleset);
      const edited = edit(caster, patch);
      requireMayWrite(actor, edited.caster, caster);
      const entry = draft.append(actor, edited, { note: note ?? undefined });
      return { etag: entry.seq, body: { ...(await withWarnings(draft, actor, edited.caster)), entry } };
    },
  });

  api.write({
    method: 'DELETE',
    url,
    id: `delete${name}Caster`,
    tag,
    summary: 'Delete a caster',
    description: 'Its entries stay, and its id stays taken. Undoing the entry brings it back.',
    access: 'gm',
    params,
    headers: ['If-Match'],
    status: 204,
    async work(draft, request) {
      const { caster } = await casterIn(draft, request, ruleset);
      draft.append(request.actor, deletion(caster));
      return { body: undefined };
    },
  });
}
