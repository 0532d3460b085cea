import { useState } from 'preact/hooks';
import { personsOf } from '../../../../model/cards.js';
import { walkLabyrinth } from '../../../../model/labyrinth.js';
import { finaleCardOf } from '../../../../runtime/accusation.js';
import { LabyrinthPicture } from '../../../player/parts/labyrinth.js';
import { useDesk } from '../desk.js';
import { NameLink, Page } from '../parts.js';

export function Labyrinth() {
  const { kase } = useDesk();
  const culprit = kase.solution.accusation?.culprit;
  const [traced, trace] = useState(culprit);
  if (!kase.accusation) return null;
  const { labyrinth } = kase.accusation;
  const persons = personsOf(kase).sort((a, b) => Number(b.id === culprit) - Number(a.id === culprit));
  const walks = persons.map((person) => ({
    person,
    ...walkLabyrinth(labyrinth, person.letters ?? []),
  }));

  return (
    <Page title="Labyrinth" about="As it is printed. Pick a person to trace their way to an exit.">
      <div class="labyrinth-view">
        <div class="panel">
          <LabyrinthPicture
            labyrinth={labyrinth}
            path={walks.find(({ person }) => person.id === traced)?.path ?? []}
          />
        </div>
        <ul class="walkers" aria-label="Persons">
          {walks.map(({ person, path }) => {
            const finale = finaleCardOf(kase, person);
            return (
              <li>
                <label class="option">
                  <input
                    type="radio"
                    name="person"
                    checked={person.id === traced}
                    onChange={() => trace(person.id)}
                  />
                  <span>
                    <strong>{person.title}</strong>{' '}
                    {person.id === culprit && <span class="badge error">culprit</span>}
                    <span class="hint way">
                      {[...path.map(({ letter }) => letter), finale?.exit ?? 'stuck'].join(' → ')}
                      {finale && <NameLink name={finale.id} />}
                    </span>
                  </span>
                </label>
              </li>
            );
          })}
        </ul>
      </div>
    </Page>
  );
}
