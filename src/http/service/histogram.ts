import type { Metric } from 'prom-client';

type Labels = Record<string, string>;

/** One series of a histogram. prom-client's own checks and hashes its labels at every observation. */
export class Series {
  private readonly counts: Float64Array;
  private sum = 0;

  constructor(
    private readonly bounds: readonly number[],
    readonly labels: Labels = {},
  ) {
    this.counts = new Float64Array(bounds.length + 1);
  }

  add(value: number): void {
    let bucket = 0;
    while (bucket < this.bounds.length && value > (this.bounds[bucket] as number)) bucket++;
    (this.counts[bucket] as number)++;
    this.sum += value;
  }

  samples(name: string) {
    const { labels } = this;
    let count = 0;
    const buckets = Array.from(this.counts, (inBucket, index) => {
      count += inBucket;
      return { metricName: `${name}_bucket`, labels: { ...labels, le: this.bounds[index] ?? '+Inf' }, value: count };
    });
    return [
      ...buckets,
      { metricName: `${name}_sum`, labels, value: this.sum },
      { metricName: `${name}_count`, labels, value: count },
    ];
  }
}

/** A histogram for prom-client's registry, which asks a metric only for its `name` and `get`. */
export function histogramOf(name: string, help: string, allSeries: () => Series[]): Metric {
  const get = () => ({ name, help, type: 'histogram', values: allSeries().flatMap((series) => series.samples(name)) });
  return { name, get } as unknown as Metric;
}
