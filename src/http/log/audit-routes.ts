import { AuditReport } from '../../../schemas/audit.js';
import { optional } from '../../../schemas/build.js';
import { CreatedCampaign, Id } from '../../../schemas/campaign.js';
import { Hash } from '../../../schemas/entry.js';
import { headerLine, trailerLine } from '../../campaign/audit/export-format.js';
import { NO_HASH } from '../../campaign/entry.js';
import { auditCampaign } from '../../store/audit-campaign.js';
import { exportLines } from '../../store/export-campaign.js';
import { importCampaign } from '../../store/import-campaign.js';
import type { Api } from '../api.js';
import { streamedText } from '../bodies.js';
import { shownWithKey } from '../campaigns/campaign-routes.js';
import { CAMPAIGN, campaignParams, TAGS } from '../paths.js';
import { asDownload } from '../replies.js';
import { NDJSON_TYPE } from '../route-spec.js';

export function auditRoutes(api: Api): void {
  const { store, registry } = api.services;
  const shared = { tag: TAGS.log, access: 'gm', params: campaignParams } as const;

  api.route({
    ...shared,
    url: `${CAMPAIGN}/audit`,
    id: 'auditCampaign',
    summary: 'Audit the log',
    description:
      'Checks the hash chain, plays every entry again with its recorded dice, and compares the present sheets, house rules and settings.',
    query: { head: optional(Hash('A hash noted earlier. The chain must hold it, which a rewritten log cannot.')) },
    reply: AuditReport,
    handle: ({ params, query }) => auditCampaign(store.db, registry, params.campaignId, query.head),
  });

  api.stream({
    ...shared,
    url: `${CAMPAIGN}/export`,
    id: 'exportCampaign',
    summary: 'Export the whole campaign',
    description: 'Lines of JSON: a header, every entry, and a trailer. It holds the secret entries, and no keys.',
    streams: NDJSON_TYPE,
    async open({ actor, params: { campaignId } }, reply) {
      const confirm = () => api.run(actor, campaignId, (draft) => draft.campaign);
      const campaign = await confirm();
      async function* whileAllowed() {
        for await (const lines of exportLines(store.db, campaign)) yield await confirm().then(() => lines);
      }
      asDownload(reply, `${campaignId}.ndjson`);
      return whileAllowed();
    },
  });

  const empty = {
    name: 'Friday night',
    playersMaySupplyDice: false,
    playersMayAdjudicate: false,
    playersMayEditSheets: false,
  };
  api.route({
    method: 'POST',
    url: '/v1/campaigns/import',
    id: 'importCampaign',
    tag: TAGS.log,
    summary: 'Import an exported campaign',
    description: 'It is audited as it is read, and kept whole or not at all.',
    access: 'provisioners',
    query: { id: optional(Id("The new campaign's id. Left out, the export's own.")) },
    lines: true,
    example: headerLine('friday', empty) + trailerLine(0, NO_HASH),
    status: 201,
    reply: CreatedCampaign,
    errors: [409, 422],
    async handle(request, reply) {
      // The rest of a refused upload is not read, so the connection cannot serve another request.
      reply.header('connection', 'close');
      return shownWithKey(
        await importCampaign(store.db, registry, request.actor, streamedText(request), request.query.id),
      );
    },
  });
}
