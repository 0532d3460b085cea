// The frame of the studio: what is open, the way to each view, and what is wrong just now.
import type { ComponentType } from 'preact';
import { useEffect, useErrorBoundary, useMemo } from 'preact/hooks';
import type { Case } from '../../../model/bundle.js';
import { caseColours } from '../../player/parts/colour.js';
import { Icon, type IconName } from '../../player/parts/icon.js';
import { SettingContext } from '../../player/parts/setting.js';
import type { DraftCase } from '../protocol.js';
import { type Desk, DeskContext } from './desk.js';
import { Inspector } from './inspector/inspector.js';
import { currentProof, type Live, problemsOf, useLive } from './live.js';
import { Masthead, Trouble } from './masthead.js';
import { linkTo, NO_INSPECTOR, useRoute } from './route.js';
import { Board } from './views/board.js';
import { Difficulty } from './views/difficulty.js';
import { Graph } from './views/graph.js';
import { Labyrinth } from './views/labyrinth.js';
import { Names } from './views/names.js';
import { Playtest } from './views/playtest.js';
import { Problems } from './views/problems.js';
import { Timetable } from './views/timetable.js';

interface View {
  name: string;
  icon: IconName;
  Shown: ComponentType;
  suits?(kase: Case): boolean;
}

/** All but the problems, which can be shown without a case. */
const VIEWS: View[] = [
  { name: 'Graph', icon: 'graph', Shown: Graph },
  { name: 'Timetable', icon: 'grid', Shown: Timetable, suits: (kase) => kase.hours.length > 0 },
  {
    name: 'Board',
    icon: 'board',
    Shown: Board,
    suits: (kase) => kase.board.length + kase.locations.length > 0,
  },
  { name: 'Labyrinth', icon: 'labyrinth', Shown: Labyrinth, suits: (kase) => Boolean(kase.accusation) },
  { name: 'Names', icon: 'cards', Shown: Names },
  { name: 'Difficulty', icon: 'chart', Shown: Difficulty },
  { name: 'Playtest', icon: 'play', Shown: Playtest },
];

export function Studio() {
  const { live, connected } = useLive();
  const route = useRoute();
  const cases = live.draft?.cases ?? [];
  const open = cases.find(({ model }) => model.id === route.case) ?? cases[0];
  const desk = useMemo(() => open && deskOf(open, live), [open, live]);
  const views = VIEWS.filter(({ suits = () => true }) => desk && suits(desk.kase));
  const view = views.find(({ name }) => name.toLowerCase() === route.view);
  const problems = problemsOf(live);

  // A view that cannot be drawn must not take the way to the others with it.
  const [fault, recover] = useErrorBoundary();
  useEffect(() => recover(), [route, open]);
  useEffect(() => {
    document.title = [view?.name ?? 'Problems', desk?.kase.title, 'Casewright'].filter(Boolean).join(' · ');
  }, [view, desk]);

  return (
    <DeskContext.Provider value={desk}>
      <SettingContext.Provider value={{ words: desk?.kase.words ?? {}, root: '' }}>
        <div
          class="studio"
          style={desk && caseColours(desk.kase.colour)}
          data-proved={Boolean(currentProof(live)?.complete)}
        >
          <Masthead live={live} kase={desk?.kase} />
          <Trouble live={live} connected={connected} listErrors={view !== undefined} />
          <nav aria-label="Views">
            <Tab name="Problems" icon="warning" current={!view} amount={problems.length} />
            {views.map((one) => (
              <Tab name={one.name} icon={one.icon} current={one === view} />
            ))}
          </nav>
          <main>
            {fault && <p class="notice error">This cannot be shown: {String(fault.message)}</p>}
            {!fault && (view ? <view.Shown key={desk?.kase.id} /> : <Problems live={live} />)}
          </main>
          {!fault && <Inspector route={route} live={live} />}
        </div>
      </SettingContext.Provider>
    </DeskContext.Provider>
  );
}

function deskOf({ model, version, places }: DraftCase, live: Live): Desk {
  return {
    kase: model,
    version,
    places: new Map(places.map(({ id, span }) => [id, span])),
    summary: live.summaries.get(model.id),
    verdicts: new Map(live.analyses.get(model.id)?.cards.map((card) => [card.id, card])),
  };
}

function Tab({
  name,
  icon,
  current,
  amount,
}: {
  name: string;
  icon: IconName;
  current: boolean;
  amount?: number;
}) {
  return (
    <a
      href={linkTo({ ...NO_INSPECTOR, view: name.toLowerCase() })}
      aria-current={current ? 'page' : undefined}
    >
      <Icon name={icon} /> {name} {amount ? <span class="badge">{amount}</span> : null}
    </a>
  );
}
