import { Webhook } from 'standardwebhooks';
import { describe, expect, it, onTestFinished } from 'vitest';
import { useApp } from '../support/app.js';
import { answering, LOOPBACK, note, startReceiver } from '../support/receiver.js';
import { useService } from '../support/service.js';

const service = useService(LOOPBACK);
const open = useApp();

async function atWebhooks() {
  const [table, receiver] = [await service.campaign(), await startReceiver()];
  onTestFinished(() => table.gm.delete(`${table.url}?confirm=${table.id}`).then(() => {}));
  const gm = await open(service.url, table.gm.key, { path: `/campaigns/${table.id}/settings` });
  await gm.follow('Webhooks');
  await gm.sees('Nowhere yet');
  return { table, receiver, gm };
}

describe("a GM's webhooks", () => {
  it('adds a Discord channel, tests it, sees it die, switches it on again and deletes it', async () => {
    const { table, receiver, gm } = await atWebhooks();
    await gm.fill('Address', 'my channel');
    await gm.press('Add it');
    await gm.sees('Address: It must be a whole address');
    await gm.fill('Address', ` ${receiver.url} `);
    await gm.fill('Name', '#table-talk');
    await gm.press('Add it');
    await gm.press('Send a test');
    await gm.sees('The test arrived.');
    expect(await gm.field('Address').inputValue()).toBe('');

    receiver.answer = answering(404);
    await note(table, 'The door opens');
    await gm.sees('Switched off');
    await gm.sees('It may have been deleted there');
    await gm.sees('1 entry waiting');
    receiver.answer = answering(200);
    await gm.press('Switch on again');
    await gm.sees('Last sent');
    expect(receiver.posts.slice(1).map(({ json }) => json.content)).toEqual(['The door opens', 'The door opens']);

    await gm.press('Delete the webhook #table-talk');
    await gm.dialog.press('Delete');
    await gm.sees('Nowhere yet');
  });

  it("shows a program's secret once, and says why a test did not arrive", async () => {
    const { receiver, gm } = await atWebhooks();
    await gm.choose('Send the log to', 'A program');
    await gm.choose('What to send', 'Everything, secrets too');
    await gm.fill('Address', receiver.url);
    await gm.press('Add it');
    const secret = await gm.dialog.field('Secret').inputValue();
    await gm.dialog.press('Close');
    receiver.answer = answering(500);
    await gm.press('Send a test');
    await gm.sees('The test did not arrive. The receiver answered 500');
    await gm.sees(/^Secrets too$/);
    const [{ body, headers }] = receiver.posts;
    expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'webhook.test' });
    expect(await gm.field('Secret').count()).toBe(0);
  });
});
