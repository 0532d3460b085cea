// The figures of `casewright simulate`, as bars with one stripe for each kind of player.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerFigures, PlayerName, Simulation } from '../../../../insight/results.js';
import { percent } from '../../../../insight/simulate/percent.js';
import { MOST_PLAYS } from '../../protocol.js';
import { useAnswer } from '../ask.js';
import { useDesk } from '../desk.js';
import { Awaited, Figure, NameLink, Page, plural, SubjectLink } from '../parts.js';

const PLAYER_NAMES: Record<PlayerName, string> = { random: 'Plays at random', leads: 'Follows new leads' };
const PLAY_COUNTS = [200, 1000, MOST_PLAYS] as const;
const MOST_LOSSES = 8;

export function Difficulty() {
  const [plays, setPlays] = useState<number>(PLAY_COUNTS[0]);
  const asked = useAnswer({ kind: 'simulate', version: useDesk().version, plays });
  const tools = (
    <select
      aria-label="Plays for each player"
      value={plays}
      onChange={(event) => setPlays(Number(event.currentTarget.value))}
    >
      {PLAY_COUNTS.map((count) => (
        <option value={count}>{plural(count, 'play')} each</option>
      ))}
    </select>
  );
  const about =
    'Two simulated players, who see only the table and understand no clue. Use them to compare drafts.';
  return (
    <Page title="Difficulty" about={about} tools={tools}>
      <Awaited asked={asked} doing="Playing">
        {(simulation) => <Charts simulation={simulation} />}
      </Awaited>
    </Page>
  );
}

/** By the key of each row, in how many plays it happened to one player. */
type Tally = (figures: PlayerFigures) => [key: string, plays: number][];

function Charts({ simulation }: { simulation: Simulation }) {
  const { players, plays, totalPoints, solvable } = simulation;
  const undecided = sum(players.map((player) => player.lossesUndecided));
  const always = alwaysRead(simulation);
  return (
    <div class="charts">
      {players.map((figures, index) => (
        <section class={`panel player-${index}`}>
          <h3>
            <span class="swatch" /> {PLAYER_NAMES[figures.player]}
          </h3>
          <dl class="figures">
            {solvable === null ? (
              <Figure label="Solution" value="None yet" />
            ) : (
              <Figure
                label="Finds all the evidence"
                value={percent(figures.solved, plays)}
                aside={`of ${plural(plays, 'play')}`}
              />
            )}
            {totalPoints > 0 && (
              <Figure label="Mean score" value={figures.meanScore.toFixed(1)} aside={`of ${totalPoints}`} />
            )}
          </dl>
        </section>
      ))}
      {totalPoints > 0 && (
        <Chart
          title="Scores that the evidence supports"
          simulation={simulation}
          tally={({ scores }) => scores.map((score) => [String(score.points), score.plays])}
          order={(a, b) => Number(b.key) - Number(a.key)}
          label={(points) => plural(Number(points), 'point')}
        />
      )}
      {totalPoints > 0 && (
        <Chart
          title="Evidence found"
          simulation={simulation}
          tally={({ evidence }) => evidence.map((one) => [one.key, one.plays])}
          label={(key) => <SubjectLink subject={key} />}
        />
      )}
      <Chart
        title="Moves that most often lose the solution"
        aside={
          undecided > 0
            ? `For ${plural(undecided, 'play')} the search could not tell which move it was.`
            : undefined
        }
        simulation={simulation}
        tally={({ losses }) =>
          losses.map(({ move, hour, plays }) => [hour === null ? move : `${move} ${hour}`, plays])
        }
        order={(a, b) => sum(b.counts) - sum(a.counts)}
        most={MOST_LOSSES}
        label={lossLabel}
        wide
      />
      <Chart
        title="How often each card is read"
        aside={always.size > 0 ? `Left out: ${plural(always.size, 'card')} that every play read.` : undefined}
        simulation={simulation}
        tally={({ cards }) => cards.filter(({ id }) => !always.has(id)).map((card) => [card.id, card.plays])}
        label={(id) => <NameLink name={id} />}
        wide
      />
    </div>
  );
}

function alwaysRead({ players, plays }: Simulation): Set<string> {
  const cards = players.flatMap((player) => player.cards);
  const ids = new Set(cards.map(({ id }) => id));
  for (const card of cards) if (card.plays < plays) ids.delete(card.id);
  return ids;
}

function lossLabel(key: string): ComponentChildren {
  const [verb, ...rest] = key.split(' ');
  if (verb === 'wait') return `Letting hour ${rest.join(' ')} pass`;
  return rest[0] ? <NameLink name={rest[0]} /> : 'Ending the investigation';
}

interface Row {
  key: string;
  /** One for each player. */
  counts: number[];
}

interface ChartProps {
  title: string;
  aside?: string;
  simulation: Simulation;
  tally: Tally;
  label(key: string): ComponentChildren;
  order?(a: Row, b: Row): number;
  most?: number;
  wide?: boolean;
}

function Chart({ title, aside, simulation, tally, label, order = () => 0, most, wide }: ChartProps) {
  const tallies = simulation.players.map((figures) => new Map(tally(figures)));
  const keys = new Set(tallies.flatMap((one) => [...one.keys()]));
  const rows = [...keys].map((key) => ({ key, counts: tallies.map((one) => one.get(key) ?? 0) })).sort(order);
  if (rows.length === 0 && !aside) return null;
  return (
    <section class={wide ? 'panel wide' : 'panel'} aria-label={title}>
      <h3>{title}</h3>
      {aside && <p class="hint">{aside}</p>}
      <dl class="bars">
        {rows.slice(0, most).map(({ key, counts }) => (
          <div class="bar-row">
            <dt>{label(key)}</dt>
            <dd>
              {simulation.players.map(({ player }, index) => (
                <Bar
                  index={index}
                  name={PLAYER_NAMES[player]}
                  count={counts[index] ?? 0}
                  plays={simulation.plays}
                />
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Bar({ index, name, count, plays }: { index: number; name: string; count: number; plays: number }) {
  const label = `${name}: ${percent(count, plays)}`;
  return (
    <div class={`bar player-${index}`} role="img" aria-label={label} title={label}>
      <span class="bar-fill" style={{ width: `${(100 * count) / plays}%` }} />
      {percent(count, plays)}
    </div>
  );
}

function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
