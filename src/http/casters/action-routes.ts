// A stored caster's actions and their previews.
import { pascalCase } from '../../../schemas/build.js';
import type { Visibility } from '../../../schemas/entry.js';
import { Preview } from '../../../schemas/result.js';
import { actionEntry, attemptOf, planAction } from '../../campaign/action-entry.js';
import { requireMaySend } from '../../campaign/permissions.js';
import type { Input, Operation } from '../../rules/engine/operation.js';
import { preview } from '../../rules/engine/play.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import { secureDice } from '../../rules/secure-dice.js';
import type { Api } from '../api.js';
import { actionDocs, previewDocs } from '../calculator/action-routes.js';
import { casterIn, casterRoute } from './caster-request.js';
import { storedActionShapes } from './shapes.js';
import { shownResult } from './shown-casters.js';

type StoredInput = Input & { visibility: Visibility; note?: string };

export function storedActionRoutes(api: Api, ruleset: Ruleset, operation: Operation): void {
  const { url, params, tag } = casterRoute(ruleset);
  const shapes = storedActionShapes(ruleset, operation);
  const name = pascalCase(ruleset.id, operation.id);
  const shared = {
    method: 'POST',
    tag,
    params,
    access: 'players',
    headers: ['If-Match'],
    body: shapes.request,
    example: operation.action.example.input,
    errors: [422],
  } as const;

  api.write({
    ...shared,
    ...actionDocs(operation),
    url: `${url}/${operation.id}`,
    id: `play${name}`,
    reply: shapes.result,
    async work(draft, request) {
      const { visibility, note, ...input } = request.body as StoredInput;
      const { caster, house } = await casterIn(draft, request, ruleset);
      requireMaySend(request.actor, draft.allows, operation, input);
      const played = actionEntry(planAction(caster, house, operation.id, input), secureDice, visibility);
      const entry = draft.append(request.actor, played, { note });
      return { etag: entry.seq, body: shownResult(played, house, entry) };
    },
  });

  if (!operation.hasPreview) return;
  api.read({
    ...shared,
    ...previewDocs(operation),
    url: `${url}/${operation.id}/preview`,
    id: `previewStored${name}`,
    reply: Preview,
    async work(draft, request) {
      const input = request.body as StoredInput;
      const { caster, house } = await casterIn(draft, request, ruleset);
      requireMaySend(request.actor, draft.allows, operation, input);
      return { body: preview(attemptOf(caster, house, operation.id, input)) };
    },
  });
}
