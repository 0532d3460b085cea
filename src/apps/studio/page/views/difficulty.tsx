// The figures of `casewright simulate`, with those of real groups beside them.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerName, Simulation } from '../../../../insight/results.js';
import { DEFAULT_PLAYS, percent } from '../../../../insight/simulate/percent.js';
import type { Playtests } from '../../../../insight/simulate/playtests.js';
import { MOST_PLAYS } from '../../protocol.js';
import { useAnswer } from '../ask.js';
import { useBackend } from '../backend.js';
import { useDesk } from '../desk.js';
import { Awaited, Figure, NameLink, Page, plural, SubjectLink } from '../parts.js';
import { useWatched } from '../watched.js';
import { Chart, type Series, sum } from './bars.js';
import { Groups, gameFilesOf, withFiles } from './groups.js';
import { OpenMoves } from './open-moves.js';

const PLAYER_NAMES: Record<PlayerName, string> = { random: 'Plays at random', leads: 'Follows new leads' };
const PLAY_COUNTS = [200, DEFAULT_PLAYS, MOST_PLAYS];
const MOST_LOSSES = 8;

export function Difficulty() {
  const { kase, version } = useDesk();
  const [plays, setPlays] = useState<number>(DEFAULT_PLAYS);
  const { draft } = useWatched(useBackend().live);
  const shelf = gameFilesOf(draft?.caseIds?.[0] ?? kase.id);
  const files = useWatched(shelf);
  const simulated = useAnswer({ kind: 'simulate', version, plays });
  const real = useAnswer({ kind: 'playtests', version, files });
  const tools = (
    <div class="buttons">
      <OpenMoves
        label="Add real groups’ games"
        multiple
        onFiles={(added) => shelf.set(withFiles(files, added))}
      />
      {files.length > 0 && (
        <button type="button" class="small" onClick={() => shelf.set([])}>
          Forget {plural(files.length, 'file')}
        </button>
      )}
      <select
        aria-label="Plays for each player"
        value={plays}
        onChange={(event) => setPlays(Number(event.currentTarget.value))}
      >
        {PLAY_COUNTS.map((count) => (
          <option value={count}>{plural(count, 'play')} each</option>
        ))}
      </select>
    </div>
  );
  const about =
    'Two simulated players, who see only the table and understand no clue. Use them to compare drafts.';
  return (
    <Page title="Difficulty" about={about} tools={tools}>
      {files.length > 0 && (
        <Awaited asked={real} doing="Replaying the groups’ games">
          {(playtests) => <Groups {...playtests} />}
        </Awaited>
      )}
      <Awaited asked={simulated} doing="Playing">
        {(simulation) => <Charts simulation={simulation} playtests={real.answer} />}
      </Awaited>
    </Page>
  );
}

function Charts({ simulation, playtests }: { simulation: Simulation; playtests: Playtests | undefined }) {
  const { players, plays, totalPoints, solvable } = simulation;
  const series: Series[] = players.map((figures) => ({ name: PLAYER_NAMES[figures.player], plays, figures }));
  if (playtests?.finished)
    series.push({ name: 'Real groups that finished', plays: playtests.finished, figures: playtests.figures });
  const undecided = sum(series.map(({ figures }) => figures.lossesUndecided));
  const always = alwaysRead(series);
  return (
    <div class="charts">
      <div class="players wide">
        {series.map(({ name, plays, figures }, index) => (
          <section class={`panel player-${index}`}>
            <h3>
              <span class="swatch" /> {name}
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
                <Figure
                  label="Its evidence is worth"
                  value={figures.meanScore.toFixed(1)}
                  aside={`of ${totalPoints} points, on average`}
                />
              )}
              {figures.lostBefore !== undefined && (
                <Figure label="Lost in earlier cases" value={percent(figures.lostBefore, plays)} />
              )}
            </dl>
          </section>
        ))}
      </div>
      {totalPoints > 0 && (
        <>
          <Chart
            title="Scores that the evidence supports"
            series={series}
            tally={({ scores }) => scores.map((score) => [String(score.points), score.plays])}
            order={(a, b) => Number(b.key) - Number(a.key)}
            label={(points) => plural(Number(points), 'point')}
          />
          <Chart
            title="Evidence found"
            series={series}
            tally={({ evidence }) => evidence.map((one) => [one.key, one.plays])}
            label={(key) => <SubjectLink subject={key} />}
          />
        </>
      )}
      <Chart
        title="Moves that most often lose the solution"
        aside={
          undecided > 0
            ? `For ${plural(undecided, 'play')} the search could not tell which move it was.`
            : undefined
        }
        series={series}
        tally={({ losses }) =>
          losses.map(({ move, hour, plays }) => [hour === null ? move : `${move} ${hour}`, plays])
        }
        order={(a, b) => b.weight - a.weight}
        rest={{ after: MOST_LOSSES, label: 'Other moves' }}
        label={lossLabel}
        wide
      />
      <Chart
        title="How often each card is read"
        aside={always.size > 0 ? `Left out: ${plural(always.size, 'card')} that every play read.` : undefined}
        series={series}
        tally={({ cards }) => cards.filter(({ id }) => !always.has(id)).map((card) => [card.id, card.plays])}
        label={(id) => <NameLink name={id} />}
        wide
      />
    </div>
  );
}

function alwaysRead(series: Series[]): Set<string> {
  const ids = new Set(series.flatMap(({ figures }) => figures.cards.map(({ id }) => id)));
  for (const { figures, plays } of series)
    for (const card of figures.cards) if (card.plays < plays) ids.delete(card.id);
  return ids;
}

function lossLabel(key: string): ComponentChildren {
  const [verb, ...rest] = key.split(' ');
  if (verb === 'wait') return `Letting hour ${rest.join(' ')} pass`;
  if (verb === 'miss') return 'A wrong code or pair';
  return rest[0] ? <NameLink name={rest[0]} /> : 'Ending the investigation';
}
