// A stored caster's actions and their previews.
import type { IncomingHttpHeaders } from 'node:http';
import { pascalCase } from '../../../schemas/build.js';
import type { Visibility } from '../../../schemas/entry.js';
import { Preview } from '../../../schemas/result.js';
import type { Actor } from '../../campaign/actor.js';
import { requireMaySend } from '../../campaign/permissions.js';
import type { Input, Operation } from '../../rules/engine/operation.js';
import { checkedPlanOf, preview } from '../../rules/engine/play.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import type { Draft } from '../../store/draft.js';
import type { Api } from '../api.js';
import { actionDocs, previewDocs } from '../calculator/action-routes.js';
import { casterIn, casterRoute } from './caster-request.js';
import { playAndRecord } from './record.js';
import { storedActionShapes } from './shapes.js';

interface ActionRequest {
  actor: Actor;
  params: { casterId: string };
  headers: IncomingHttpHeaders;
  body: object;
}

export function storedActionRoutes(api: Api, ruleset: Ruleset, operation: Operation): void {
  const { url, params, tag } = casterRoute(ruleset);
  const shapes = storedActionShapes(ruleset, operation);
  const name = pascalCase(ruleset.id, operation.id);
  const { example } = operation.action;
  const shared = {
    tag,
    params,
    access: 'players',
    headers: ['If-Match'],
    body: shapes.request,
    example: example.input,
    errors: [422],
  } as const;

  async function attemptIn(draft: Draft, request: ActionRequest) {
    const { visibility, note, ...input } = request.body as Input & { visibility: Visibility; note?: string };
    const { caster, rules } = await casterIn(draft, request, ruleset);
    requireMaySend(request.actor, draft.campaign, operation, input);
    return {
      caster,
      visibility,
      note,
      attempt: { ruleset, operation, input, sheet: caster.sheet, rulebook: rules.rulebook },
    };
  }

  api.write({
    ...shared,
    ...actionDocs(operation),
    method: 'POST',
    url: `${url}/${operation.id}`,
    id: `play${name}`,
    reply: shapes.result,
    async work(draft, request) {
      const { caster, visibility, note, attempt } = await attemptIn(draft, request);
      const body = playAndRecord(draft, request.actor, caster, checkedPlanOf(attempt), { visibility, note });
      return { etag: body.entry.seq, body };
    },
  });

  if (!operation.hasPreview) return;
  api.read({
    ...shared,
    ...previewDocs(operation),
    method: 'POST',
    url: `${url}/${operation.id}/preview`,
    id: `previewStored${name}`,
    reply: Preview,
    work: async (draft, request) => preview((await attemptIn(draft, request)).attempt),
  });
}
