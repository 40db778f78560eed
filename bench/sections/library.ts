// `castwright/rules` in this process. Both it and the baseline are loaded as they are built.
import type { AnyRules } from '../../src/rules/index.js';
import { rulesets as definitions } from '../../src/rules/rulesets/index.js';
import { headline, printTable, ratio, SECONDS, timedInTurn, whole } from '../measure.js';
import { drawRequest, type Size } from '../sheets.js';

const built = (path: string) => import(new URL(path, import.meta.url).href);

const CASTS = Math.round(10_000 * SECONDS);
const CONCURRENCIES = [1, 8, 64, 512];

function drawCasts(rules: AnyRules, size: Size): never[] {
  const spells = definitions.find(({ id }) => id === rules.id)?.spellbook.search('', 200) ?? [];
  const names = spells.map(({ name }) => name);
  const bodies: never[] = [];
  while (bodies.length < 300) {
    const body = JSON.parse(JSON.stringify(drawRequest(rules.id, size, names))) as never;
    try {
      rules.preview('cast', body);
      bodies.push(body);
    } catch (error) {
      if ((error as { status?: number }).status !== 422) throw error;
    }
  }
  return bodies;
}

export async function library(): Promise<void> {
  const { rulesets }: { rulesets: { arduin: AnyRules } } = await built('../../dist/src/rules/index.js');
  const { zenCast }: typeof import('../baselines/zen-cast.js') = await built('../dist/bench/baselines/zen-cast.js');
  const rows = [];
  const ratios = [];
  for (const size of ['small', 'large'] as const) {
    const bodies = drawCasts(rulesets.arduin, size);
    const bodyOf = (index: number) => bodies[index % bodies.length] as never;
    const zenWith = (concurrency: number) => () => {
      let begun = 0;
      async function caster() {
        while (begun < CASTS) await zenCast(bodyOf(begun++));
      }
      return Promise.all(Array.from({ length: concurrency }, caster));
    };
    const { ours, ...zen } = await timedInTurn({
      ours() {
        for (let index = 0; index < CASTS; index++) rulesets.arduin.act('cast', bodyOf(index));
      },
      ...Object.fromEntries(CONCURRENCIES.map((concurrency) => [concurrency, zenWith(concurrency)])),
    });
    const [concurrency, best] = Object.entries<number>(zen).reduce((a, b) => (a[1] <= b[1] ? a : b));
    ratios.push(best / ours);
    rows.push([size, whole((1000 * CASTS) / ours), whole((1000 * CASTS) / best), concurrency, ratio(best, ours)]);
  }
  headline('An arduin cast by the library, against zen-engine in process', '10×', ratios);
  const head = ['Sheet', 'Library /s', 'zen-engine /s', 'At a concurrency of', '× zen-engine'];
  printTable('An arduin cast in process', head, rows);
}
