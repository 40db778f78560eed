// Every route, in the order that Swagger UI shows them.

import type { ListedHost } from '../webhooks/addresses.js';
import type { Api } from './api.js';
import { calculatorActionRoutes } from './calculator/action-routes.js';
import { menuRoute } from './calculator/menu-route.js';
import { rulesetListRoute, rulesetRoutes } from './calculator/ruleset-routes.js';
import { simulateRoute } from './calculator/simulate-route.js';
import { Simulator } from './calculator/simulator.js';
import { campaignRoutes } from './campaigns/campaign-routes.js';
import { keyRoutes } from './campaigns/key-routes.js';
import { meRoutes } from './campaigns/me-routes.js';
import { provisionerRoutes } from './campaigns/provisioner-routes.js';
import { webhookRoutes } from './campaigns/webhook-routes.js';
import { storedActionRoutes } from './casters/action-routes.js';
import { casterRoutes } from './casters/caster-routes.js';
import { casterListRoutes } from './casters/list-routes.js';
import { storedMenuRoutes } from './casters/menu-routes.js';
import { partyTimeRoute } from './casters/party-time-route.js';
import { storedSimulateRoute } from './casters/simulate-route.js';
import { banRoutes } from './house-rules/ban-routes.js';
import { FileReader } from './house-rules/file-reader.js';
import { optionRoutes } from './house-rules/option-routes.js';
import { spellImportRoute } from './house-rules/spell-import-route.js';
import { spellRoutes } from './house-rules/spell-routes.js';
import { tableImportRoute } from './house-rules/table-import-route.js';
import { tableRollRoute } from './house-rules/table-roll-route.js';
import { tableRoutes } from './house-rules/table-routes.js';
import { auditRoutes } from './log/audit-routes.js';
import { eveningRoutes } from './log/evening-routes.js';
import { eventsRoute } from './log/events-route.js';
import { logRoutes } from './log/log-routes.js';
import { casterUndoRoute, undoRoute } from './log/undo-routes.js';
import { healthRoute, metricsRoute } from './service/service-routes.js';

export function addRoutes(api: Api, webhookHosts: readonly ListedHost[]): void {
  const simulator = new Simulator(api.services.registry);
  api.app.addHook('onClose', () => simulator.close());
  const fileReader = new FileReader();
  api.app.addHook('onClose', () => fileReader.close());

  campaignRoutes(api);
  meRoutes(api);
  keyRoutes(api);
  casterListRoutes(api);
  partyTimeRoute(api);
  for (const ruleset of api.services.registry.all) {
    casterRoutes(api, ruleset);
    for (const operation of ruleset.operations.values()) storedActionRoutes(api, ruleset, operation);
    storedMenuRoutes(api, ruleset);
    storedSimulateRoute(api, simulator, ruleset);
    casterUndoRoute(api, ruleset);
    rulesetRoutes(api, ruleset);
    for (const operation of ruleset.operations.values()) calculatorActionRoutes(api, ruleset, operation);
    menuRoute(api, ruleset);
    simulateRoute(api, simulator, ruleset);
    optionRoutes(api, ruleset);
  }
  tableRoutes(api);
  tableRollRoute(api);
  tableImportRoute(api, fileReader);
  spellRoutes(api);
  spellImportRoute(api, fileReader);
  banRoutes(api);
  logRoutes(api);
  undoRoute(api);
  eveningRoutes(api);
  eventsRoute(api);
  auditRoutes(api);
  webhookRoutes(api, webhookHosts);
  rulesetListRoute(api);
  provisionerRoutes(api);
  healthRoute(api);
  metricsRoute(api);
}
