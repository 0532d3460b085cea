// A chart of bars, with one stripe for each kind of player.
import type { ComponentChildren } from 'preact';
import type { Figures } from '../../../../insight/results.js';
import { percent } from '../../../../insight/simulate/percent.js';

export interface Series {
  name: string;
  plays: number;
  figures: Figures;
}

interface Row {
  key: string;
  /** One for each series, as a number of its plays. */
  counts: number[];
  /** The sum of their shares. */
  weight: number;
}

interface ChartProps {
  title: string;
  aside?: string;
  series: Series[];
  /** By the key of each row, in how many plays it happened. */
  tally(figures: Figures): [key: string, plays: number][];
  label(key: string): ComponentChildren;
  order?(a: Row, b: Row): number;
  /** The rows after the first `after` are summed up in one, with this label. */
  rest?: { after: number; label: string };
  wide?: boolean;
}

export function Chart({ title, aside, series, tally, label, order = () => 0, rest, wide }: ChartProps) {
  const tallies = series.map(({ figures }) => new Map(tally(figures)));
  const keys = new Set(tallies.flatMap((one) => [...one.keys()]));
  const rowOf = (key: string): Row => {
    const counts = tallies.map((one) => one.get(key) ?? 0);
    return { key, counts, weight: sum(series.map(({ plays }, index) => (counts[index] ?? 0) / plays)) };
  };
  const rows = [...keys].map(rowOf).sort(order);
  const others = rest ? rows.splice(rest.after) : [];
  if (rows.length === 0 && !aside) return null;
  return (
    <section class={wide ? 'panel wide' : 'panel'} aria-label={title}>
      <h3>{title}</h3>
      {aside && <p class="hint">{aside}</p>}
      <dl class="bars">
        {rows.map(({ key, counts }) => (
          <Bars label={label(key)} series={series} counts={counts} />
        ))}
        {others.length > 0 && (
          <Bars
            label={rest?.label}
            series={series}
            counts={series.map((_, index) => sum(others.map(({ counts }) => counts[index] ?? 0)))}
          />
        )}
      </dl>
    </section>
  );
}

function Bars({ label, series, counts }: { label: ComponentChildren; series: Series[]; counts: number[] }) {
  return (
    <div class="bar-row">
      <dt>{label}</dt>
      <dd>
        {series.map(({ name, plays }, index) => {
          const count = counts[index] ?? 0;
          const said = `${name}: ${percent(count, plays)}`;
          return (
            <div class={`bar player-${index}`} role="img" aria-label={said} title={said}>
              <span class="bar-fill" style={{ width: `${(100 * count) / plays}%` }} />
              {percent(count, plays)}
            </div>
          );
        })}
      </dd>
    </div>
  );
}

export function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
