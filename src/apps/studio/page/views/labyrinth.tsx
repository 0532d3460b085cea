import { useContext, useState } from 'preact/hooks';
import type { Case } from '../../../../model/bundle.js';
import { personsOf } from '../../../../model/cards.js';
import { type Walk, walkLabyrinth } from '../../../../model/labyrinth.js';
import { finaleCardOf } from '../../../../runtime/accusation.js';
import { LabyrinthPicture } from '../../../player/parts/labyrinth.js';
import { useBackend } from '../backend.js';
import { DeskContext } from '../desk.js';
import { EditingContext } from '../editing/editing.js';
import { Page } from '../parts.js';
import { linkToCard, useRoute } from '../route.js';
import { useWatched } from '../watched.js';
import { Problem } from './problems.js';

const FAULTS = { 'no-letter': 'has none of its letters', circle: 'comes back to it' };

export function Labyrinth() {
  const live = useWatched(useBackend().live);
  const editing = useContext(EditingContext);
  const open = useContext(DeskContext)?.kase;
  const id = useRoute().case ?? open?.id;
  const wrong = live.draft?.wrongLabyrinths?.find((one) => one.id === (id ?? one.id));
  const kase = wrong ?? open;
  const faults =
    live.draft?.errors.filter((one) => one.code === 'bad-labyrinth' && one.case === wrong?.id) ?? [];
  if (!kase?.accusation) return <p class="hint page">This case has no labyrinth.</p>;
  const redesign = () =>
    editing?.engine.call('labyrinth', kase.id).then(
      (changes) => editing.documents.change(changes, 'making a labyrinth'),
      (error) => editing.complain(error),
    );
  const tools = editing && (
    <button type="button" class={wrong ? 'primary' : undefined} onClick={redesign}>
      Make a labyrinth that fits
    </button>
  );
  return (
    <Page
      title="Labyrinth"
      about="As it is printed. Pick a person to trace their way to an exit."
      tools={tools}
    >
      <ul class="problems">
        {faults.map((fault) => (
          <Problem problem={fault} live={live} brief unmended />
        ))}
      </ul>
      <Walks key={Boolean(wrong)} kase={kase} />
    </Page>
  );
}

function Walks({ kase }: { kase: Case }) {
  const [traced, trace] = useState<string>();
  const culprit = kase.solution.accusation?.culprit;
  if (!kase.accusation) return null;
  const { labyrinth } = kase.accusation;
  const persons = personsOf(kase).sort((a, b) => Number(b.id === culprit) - Number(a.id === culprit));
  const walks = persons.map((person) => ({ person, walk: walkLabyrinth(labyrinth, person.letters ?? []) }));
  const guilty = walks.find(({ person }) => person.id === culprit)?.walk;
  const judged = walks.map((one) => ({
    ...one,
    fault: faultOf(one.walk, one.person.id === culprit ? undefined : guilty),
  }));
  const shown =
    judged.find(({ person }) => person.id === traced) ?? judged.find(({ fault }) => fault) ?? judged[0];
  return (
    <div class="labyrinth-view">
      <div class="panel">
        <LabyrinthPicture labyrinth={labyrinth} path={shown?.walk.path ?? []} />
      </div>
      <ul class="walkers" aria-label="Persons">
        {judged.map(({ person, walk, fault }) => {
          const finale = finaleCardOf(kase, person);
          return (
            <li>
              <label class="option">
                <input
                  type="radio"
                  name="person"
                  checked={person === shown?.person}
                  onChange={() => trace(person.id)}
                />
                <span>
                  <strong>{person.title}</strong>{' '}
                  {person.id === culprit && <span class="badge">culprit</span>}{' '}
                  {fault && <span class="badge error">{fault}</span>}
                  <span class="hint way">
                    {[...walk.path.map(({ letter }) => letter), 'exit' in walk ? walk.exit : 'stuck'].join(
                      ' → ',
                    )}
                    {finale && (
                      <a class="name" href={linkToCard(finale.id)}>
                        {finale.title}
                      </a>
                    )}
                  </span>
                </span>
              </label>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** `guilty` is the culprit's walk, for anybody else. */
function faultOf(walk: Walk, guilty: Walk | undefined): string | undefined {
  if ('stuckAt' in walk)
    return `At ${walk.stuckAt}: ${FAULTS[walk.because as keyof typeof FAULTS] ?? 'has several of its letters'}`;
  return guilty && 'exit' in guilty && guilty.exit === walk.exit ? 'Reaches the culprit’s exit' : undefined;
}
