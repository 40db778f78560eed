import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartConfiguration,
  type ChartDataset,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';
import type { ComponentChildren } from 'preact';
import { useSyncExternalStore } from 'preact/compat';
import { useEffect, useRef } from 'preact/hooks';
import type { Schemas } from '../../client/index.js';
import { theme } from '../ui/page.js';
import { Table } from '../ui/table.js';
import { amount, percent } from '../words.js';
import type { Shares } from './day.js';

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);
Object.assign(Chart.defaults, { animation: false, maintainAspectRatio: false });

/** One of the two sets of rules. */
export interface Series<Data> {
  name: string;
  data: Data;
}

const MOST_BARS = 9;
const BAR_PIXELS = 22;

const darkDevice = matchMedia('(prefers-color-scheme: dark)');
function watchDevice(onChange: () => void) {
  darkDevice.addEventListener('change', onChange);
  return () => darkDevice.removeEventListener('change', onChange);
}

interface PlotProps {
  title: string;
  height: number;
  /** The figures, for whoever cannot see the picture or wants them exactly. */
  children: ComponentChildren;
  configure: (colours: string[]) => ChartConfiguration;
}

function Plot({ title, height, configure, children }: PlotProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chosenTheme = theme.use();
  const isDeviceDark = useSyncExternalStore(watchDevice, () => darkDevice.matches);
  useEffect(() => {
    if (!canvas.current) return;
    // A canvas cannot read the page's variables, so the style sheet hands it its colours in these four properties.
    const { color, borderTopColor, outlineColor, textDecorationColor, fontFamily } = getComputedStyle(canvas.current);
    Object.assign(Chart.defaults, { color, borderColor: borderTopColor });
    Chart.defaults.font.family = fontFamily;
    const chart = new Chart(canvas.current, configure([outlineColor, textDecorationColor]));
    return () => chart.destroy();
  }, [configure, chosenTheme, isDeviceDark]);
  return (
    <div class="stack close">
      <h3>{title}</h3>
      <div class="plot" style={{ height: `${height}px` }}>
        <canvas ref={canvas} role="img" aria-label={`${title}, as a chart. The figures follow.`} />
      </div>
      <details class="slim">
        <summary>The figures</summary>
        {children}
      </details>
    </div>
  );
}

const faint = (colour = '') => colour.replace('rgb(', 'rgba(').replace(')', ', 0.16)');

type Spread = Schemas['PoolSpread'];

/** A line for the average, in a band that holds nine days in ten. */
export function PoolPlot({ title, labels, series }: { title: string; labels: string[]; series: Series<Spread[]>[] }) {
  const configure = (colours: string[]): ChartConfiguration => ({
    type: 'line',
    data: {
      labels,
      datasets: series.flatMap(({ name, data }, side): ChartDataset<'line'>[] => {
        const edge = { borderWidth: 0, pointRadius: 0, backgroundColor: faint(colours[side]) };
        const line = { borderColor: colours[side], backgroundColor: colours[side], borderDash: side ? [6, 4] : [] };
        return [
          { ...line, label: name, data: data.map(({ mean }) => mean), borderWidth: 2, pointRadius: 2, order: -side },
          { ...edge, label: `${name}, a low day`, data: data.map(({ p5 }) => p5) },
          { ...edge, label: `${name}, a high day`, data: data.map(({ p95 }) => p95), fill: '-1' },
        ];
      }),
    },
    options: {
      interaction: { mode: 'index', intersect: false },
      scales: { x: { grid: { display: false } }, y: { beginAtZero: true } },
    },
  });
  const inFigures = (spread?: Spread) =>
    spread && `${amount(spread.mean)} (${amount(spread.p5)} to ${amount(spread.p95)})`;
  return (
    <Plot title={title} height={220} configure={configure}>
      <Table
        caption={title}
        columns={['After', ...series.map(({ name }) => name)]}
        rows={labels.map((label, step) => [label, ...series.map(({ data }) => inFigures(data[step]))])}
      />
    </Plot>
  );
}

/** Shows only what happens at all, and draws only the first few. */
export function SharePlot({ title, series }: { title: string; series: Series<Shares>[] }) {
  const names = Object.keys(Object.assign({}, ...series.map(({ data }) => data))).filter((name) =>
    series.some(({ data }) => data[name]),
  );
  if (names.length === 0) return <p class="soft">{title}: none came up.</p>;
  const labels = names.slice(0, MOST_BARS);
  const configure = (colours: string[]): ChartConfiguration => ({
    type: 'bar',
    data: {
      labels,
      datasets: series.map(({ name, data }, side) => ({
        label: name,
        data: labels.map((label) => data[label] ?? 0),
        backgroundColor: colours[side],
        borderRadius: 3,
      })),
    },
    options: {
      indexAxis: 'y',
      scales: {
        x: { ticks: { maxTicksLimit: 6, callback: (share) => `${amount(100 * Number(share))}%` } },
        y: { grid: { display: false }, ticks: { autoSkip: false } },
      },
    },
  });
  return (
    <Plot
      title={title}
      height={40 + labels.length * (10 + BAR_PIXELS * Math.sqrt(series.length))}
      configure={configure}
    >
      <Table
        caption={title}
        columns={['What happens', ...series.map(({ name }) => name)]}
        rows={names.map((name) => [name, ...series.map(({ data }) => percent(data[name] ?? 0))])}
      />
    </Plot>
  );
}
