import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { recordCalls } from '../support/recorded-calls.js';
import { useService } from '../support/service.js';

const service = useService();
const newPage = useBrowser();

// The page's own script does the work, since what a test evaluates is let off the policy.
const MAIN = `
  import { rulesets } from './rules.js';
  import calls from './calls.js';
  import candle from './candle.js';
  import { replayCalls } from './recorded-calls.js';
  const { summary } = candle.act('cast', { sheet: { level: 1 }, spell: 'Wax Dart' });
  document.body.dataset.played = JSON.stringify({ replies: replayCalls(rulesets, calls), summary });`;

async function servePage(scripts) {
  const server = createServer(({ url }, response) => {
    response.setHeader('content-security-policy', "default-src 'none'; script-src 'self'; img-src 'self'");
    response.setHeader('content-type', `text/${url in scripts ? 'javascript' : 'html'}; charset=utf-8`);
    response.end(scripts[url] ?? '<!doctype html><title>Rules</title><script type="module" src="main.js"></script>');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

it("the single file gives the service's own replies, in a page that may not generate code", async () => {
  const calls = await recordCalls(service.url);
  const page = await newPage();
  const url = await servePage({
    '/main.js': MAIN,
    '/rules.js': readFileSync('dist/castwright-rules.js'),
    '/calls.js': `export default ${JSON.stringify(calls)}`,
    '/candle.js': readFileSync('examples/ruleset/index.js', 'utf8').replace('castwright/rules', './rules.js'),
    '/recorded-calls.js': readFileSync('test/support/recorded-calls.js'),
  });
  await page.goto(url);
  const { replies, summary } = JSON.parse(await page.locator('body[data-played]').getAttribute('data-played'));
  expect(new Set(calls.map(({ ruleset, method }) => `${ruleset} ${method}`)).size).toBe(5 * 6);
  expect(replies).toEqual(calls.map(({ reply }) => reply));
  expect(summary).toMatch(/^Wax Dart (works|gutters out)/);
});
