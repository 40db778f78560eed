// Repeats, medians, memory and tables.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { type Load, percentile } from './load.js';

export const SECONDS = Number(process.env.BENCH_SECONDS ?? 1.5);
export const REPEATS = Number(process.env.BENCH_REPEATS ?? 3);

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export async function residentMb(pid: number): Promise<number> {
  return Number((await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)])).stdout) / 1024;
}

/** Runs work, and watches a process's resident memory meanwhile. */
export async function watching<T extends object>(pid: number, work: () => Promise<T>): Promise<T & { peakMb: number }> {
  const samples: Promise<number>[] = [];
  const timer = setInterval(() => samples.push(residentMb(pid)), 500);
  const result = await work().finally(() => clearInterval(timer));
  return { ...result, peakMb: Math.max(await residentMb(pid), ...(await Promise.all(samples))) };
}

export type Measured = Load & { peakMb: number };

/** Warms each contender up, then runs them in turn, again and again, and gives each one's medians. */
export async function inTurn<Name extends string>(
  contenders: Record<Name, () => Promise<Measured>>,
): Promise<Record<Name, Measured>> {
  const runs = Object.entries<() => Promise<Measured>>(contenders).map(([name, run]) => ({
    name,
    run,
    results: [] as Measured[],
  }));
  for (let repeat = 0; repeat <= REPEATS; repeat++) {
    for (const { run, results } of runs) results.push(await run());
  }
  const medians = runs.map(({ name, results }) => {
    const of = (figure: keyof Measured) => median(results.slice(1).map((result) => result[figure]));
    const wrong = results.reduce((sum, result) => sum + result.wrong, 0);
    if (wrong) failed(`${name} gave ${wrong} wrong answers.`);
    return [
      name,
      { perSecond: of('perSecond'), p50: of('p50'), p99: of('p99'), right: of('right'), peakMb: of('peakMb'), wrong },
    ];
  });
  return Object.fromEntries(medians);
}

export function failed(message: string): void {
  console.error(`FAILED: ${message}`);
  process.exitCode = 1;
}

export const whole = (value: number): string => Math.round(value).toLocaleString('en-US');
export const ratio = (a: number, b: number): string => (a / b).toFixed(2);

export function printTable(title: string, head: string[], rows: (string | number)[][]): void {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}

/** As `inTurn`, for contenders that give one figure. */
export async function mediansOf<Name extends string>(
  contenders: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const runs = Object.entries<() => Promise<number>>(contenders).map(([name, run]) => ({
    name,
    run,
    all: [] as number[],
  }));
  for (let repeat = 0; repeat <= REPEATS; repeat++) for (const { run, all } of runs) all.push(await run());
  return Object.fromEntries(runs.map(({ name, all }) => [name, median(all.slice(1))])) as Record<Name, number>;
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** As `inTurn`, for work that is timed as a whole: each one's median, in milliseconds. */
export function timedInTurn<Name extends string>(contenders: Record<Name, () => unknown>) {
  const timed = Object.entries<() => unknown>(contenders).map(([name, work]) => [name, () => millisecondsOf(work)]);
  return mediansOf<Name>(Object.fromEntries(timed));
}

const headlines: string[][] = [];

/** Notes figures that have a target, for the table that ends a run. Of several, it shows the least and the greatest. */
export function headline(work: string, target: string, figures: number[], unit = '×'): void {
  const shown = [Math.min(...figures), Math.max(...figures)].map((figure) => `${Number(figure.toPrecision(3))}`);
  headlines.push([work, target, `${[...new Set(shown)].join(' to ')}${unit}`]);
}

export function printHeadlines(): void {
  if (headlines.length > 0) printTable('Against the targets', ['Work', 'Target', 'Measured'], headlines);
}
