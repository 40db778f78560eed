import { BaseSequencer } from 'vitest/node';

/** These spend seconds waiting for a time-out or another process. Two at once would leave a core idle. */
const WAITING = /\/(large-requests|webhook-crash|webhooks|retries|monitoring|cli|embedded)\.test\.ts$/;

const FILES_BETWEEN = 4;

/** Spaces the files that wait among the others, and ends on the rules' files, which are short and never wait. */
export class WaitsApart extends BaseSequencer {
  override async sort(files) {
    const isOfRules = ({ moduleId }) => Number(moduleId.includes('/test/rules/'));
    const waits = ({ moduleId }) => WAITING.test(moduleId);
    const sorted = await super.sort(files);
    const order = sorted.filter((file) => !waits(file)).sort((one, other) => isOfRules(one) - isOfRules(other));
    for (const [index, file] of sorted.filter(waits).entries()) order.splice(index * (FILES_BETWEEN + 1), 0, file);
    return order;
  }
}
