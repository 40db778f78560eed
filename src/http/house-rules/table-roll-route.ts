import { named, optional, Shape, type TProperties } from '../../../schemas/build.js';
import { Id } from '../../../schemas/campaign.js';
import { EntryRef, entryInputFields, type Visibility } from '../../../schemas/entry.js';
import { type Report, reportFields } from '../../../schemas/result.js';
import { planAction } from '../../campaign/action-entry.js';
import { written } from '../../campaign/json.js';
import { requireOwn } from '../../campaign/permissions.js';
import { tableRoll } from '../../campaign/table-talk.js';
import { appendAction } from '../../store/actions.js';
import type { Api } from '../api.js';
import { anySheetFields } from '../casters/shapes.js';
import { shownAction } from '../casters/shown-casters.js';
import { houseIn } from './house-request.js';
import { requireTable, tableRoute } from './table-request.js';

const TableRollResult = named(
  'TableRollResult',
  Shape(
    { ...reportFields, sheet: optional(anySheetFields.sheet), pools: optional(anySheetFields.pools), entry: EntryRef },
    'The rows that came up, as effects; and with `casterId`, the caster afterwards.',
  ),
);

export function tableRollRoute(api: Api): void {
  const { registry } = api.services;
  const { one } = tableRoute(registry);
  // Every ruleset rolls a table by the same inputs.
  const { table: _inPath, ...fields }: TProperties = registry.all[0]?.operation('roll-table').fields ?? {};
  const casterId = optional(Id("A caster of this ruleset, on whom the row's consequences land."));

  api.write({
    ...one,
    method: 'POST',
    url: `${one.url}/roll`,
    id: 'rollTable',
    summary: 'Roll on a table',
    body: named(
      'TableRollRequest',
      Shape({ casterId, ...fields, ...entryInputFields }, 'How to roll it, and for whom.'),
    ),
    example: { modifier: 2 },
    reply: TableRollResult,
    async work(draft, { actor, params, body }) {
      const { casterId, visibility, note, ...asked } = body as {
        casterId?: string;
        visibility: Visibility;
        note?: string;
      };
      const house = await houseIn(draft, params);
      const input = house.ruleset
        .operation('roll-table')
        .readInput({ ...asked, table: requireTable(house, params.tableId).id });
      if (!casterId) {
        const rolled = tableRoll(house, input, draft.dice, visibility);
        return {
          body: written<Report & { entry: EntryRef }>({
            ...rolled.result,
            entry: draft.append(actor, rolled, { note }),
          }),
        };
      }
      const caster = requireOwn(actor, casterId, await draft.caster(casterId), house.ruleset.id);
      const planned = planAction(caster, house, 'roll-table', input);
      const { result, after, entry } = await appendAction(draft, actor, planned, { visibility, note });
      return { body: shownAction(result, after, house, { entry }), short: { played: [entry.seq, entry.seq] } };
    },
  });
}
