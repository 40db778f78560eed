// A stored caster's actions and their previews.

import type { Aim } from '../../../schemas/aim.js';
import { pascalCase } from '../../../schemas/build.js';
import type { Visibility } from '../../../schemas/entry.js';
import { Preview } from '../../../schemas/result.js';
import { attemptOf, planAction } from '../../campaign/action-entry.js';
import { requireMaySend } from '../../campaign/permissions.js';
import type { Input, Operation } from '../../rules/engine/operation.js';
import { preview } from '../../rules/engine/play.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import { aimIn, appendAction, lastTargetsOf } from '../../store/actions.js';
import type { Draft } from '../../store/draft.js';
import type { Api } from '../api.js';
import { actionDocs, previewDocs } from '../calculator/action-routes.js';
import { type CasterRequest, casterIn, casterRoute } from './caster-request.js';
import { storedActionShapes } from './shapes.js';
import { shownAction } from './shown-casters.js';

type StoredInput = Omit<Input, 'targets'> & Aim & { visibility: Visibility; note?: string };

/** Whether it makes the caster's last cast work after all, and so has that cast's targets unless it names others. */
const resumesCast = ({ takesTargets, fields }: Operation) => takesTargets && !('spell' in fields);

/** What an action and its preview share: who acts, on whom, and whether they may. */
export async function requestIn(
  draft: Draft,
  request: CasterRequest & { body: object },
  ruleset: Ruleset,
  operation: Operation,
) {
  const { actor } = request;
  const { visibility, note, reveal, ...given } = request.body as StoredInput;
  const input = given as Input;
  const { caster, house } = await casterIn(draft, request, ruleset);
  requireMaySend(actor, draft.allows, operation, input);
  const sent = operation.takesTargets ? given.targets : undefined;
  const targets = !sent && resumesCast(operation) ? await lastTargetsOf(draft, actor, caster) : sent;
  const against = operation.counters ? given.against : undefined;
  const aiming = targets || against || reveal ? await aimIn(draft, actor, { targets, against, reveal }) : undefined;
  return { caster, house, input, aiming, visibility, note };
}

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
    needs: resumesCast(operation) ? 'own-batch' : undefined,
  } as const;

  api.write({
    ...shared,
    ...actionDocs(operation),
    url: `${url}/${operation.id}`,
    id: `play${name}`,
    reply: shapes.result,
    async work(draft, request) {
      const asked = await requestIn(draft, request, ruleset, operation);
      const { caster, house, input, aiming } = asked;
      const planned = planAction(caster, house, operation.id, input, aiming);
      const { result, after, entry, targets } = await appendAction(draft, request.actor, planned, asked);
      const reached = { targets: aiming?.casters.size ? targets : undefined };
      return {
        etag: after.seq,
        body: shownAction(result, after, house, { entry, ...reached }),
        short: { played: [entry.seq, after.seq], ...reached },
      };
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
      const { caster, house, input, aiming } = await requestIn(draft, request, ruleset, operation);
      const aimed = aiming && planAction(caster, house, operation.id, input, aiming).planned.attempt;
      return { body: preview(aimed ?? attemptOf(caster, house, operation.id, input)) };
    },
  });
}
