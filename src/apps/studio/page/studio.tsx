// The frame of the studio: what is open, the way to each view, and what is wrong just now.
import type { ComponentType } from 'preact';
import { useContext, useEffect, useErrorBoundary, useMemo } from 'preact/hooks';
import type { Case } from '../../../model/bundle.js';
import { Icon, type IconName } from '../../player/parts/icon.js';
import { useBackend } from './backend.js';
import { DeskContext, deskOf } from './desk.js';
import { EditingContext } from './editing/editing.js';
import { EditingParts, sourceIsOpen } from './editing/frame.js';
import { Inspector } from './inspector/inspector.js';
import { currentProof, type Live, problemsOf } from './live.js';
import { Masthead, Trouble } from './masthead.js';
import { linkTo, NO_INSPECTOR, useRoute } from './route.js';
import { Setting } from './setting.js';
import { SourcePane } from './source/source-pane.js';
import { Board } from './views/board.js';
import { Cards } from './views/cards.js';
import { Difficulty } from './views/difficulty.js';
import { Graph } from './views/graph.js';
import { Labyrinth } from './views/labyrinth.js';
import { Names } from './views/names.js';
import { Playtest } from './views/playtest.js';
import { Problems } from './views/problems.js';
import { Settings } from './views/settings.js';
import { Timetable } from './views/timetable.js';
import { useWatched } from './watched.js';

interface Situation {
  /** Undefined until a version has compiled. */
  kase: Case | undefined;
  live: Live;
  canEdit: boolean;
}

interface View {
  name: string;
  icon: IconName;
  Shown: ComponentType;
  suits(situation: Situation): unknown;
}

const PROBLEMS: View = { name: 'Problems', icon: 'warning', Shown: Problems, suits: () => true };
const VIEWS: View[] = [
  { name: 'Cards', icon: 'cards', Shown: Cards, suits: ({ canEdit }) => canEdit },
  { name: 'Case', icon: 'star', Shown: Settings, suits: ({ canEdit }) => canEdit },
  PROBLEMS,
  { name: 'Graph', icon: 'graph', Shown: Graph, suits: ({ kase }) => kase },
  { name: 'Playtest', icon: 'play', Shown: Playtest, suits: ({ kase }) => kase },
  { name: 'Timetable', icon: 'grid', Shown: Timetable, suits: ({ kase }) => kase?.hours.length },
  {
    name: 'Board',
    icon: 'board',
    Shown: Board,
    suits: ({ kase }) => kase?.board.length || kase?.locations.length,
  },
  {
    name: 'Labyrinth',
    icon: 'labyrinth',
    Shown: Labyrinth,
    suits: ({ kase, live }) => kase?.accusation || live.draft?.wrongLabyrinths?.length,
  },
  { name: 'Names', icon: 'search', Shown: Names, suits: ({ kase }) => kase },
  { name: 'Difficulty', icon: 'chart', Shown: Difficulty, suits: ({ kase }) => kase },
];

export function Studio() {
  const live = useWatched(useBackend().live);
  const canEdit = useContext(EditingContext) !== undefined;
  const hasSource = useWatched(sourceIsOpen) && canEdit;
  const route = useRoute();
  const cases = live.draft?.cases ?? [];
  // The forms show a case that has never compiled, and no other case must be drawn beside them.
  const isUnproved = live.draft?.errors.some(
    (error) => error.case !== undefined && error.case === route.case,
  );
  const open = cases.find(({ model }) => model.id === route.case) ?? (isUnproved ? undefined : cases[0]);
  const desk = useMemo(() => open && deskOf(open, live, route.language), [open, live, route.language]);
  const isProved = Boolean(currentProof(live)?.complete) && !open?.stale;
  const views = VIEWS.filter(({ suits }) => suits({ kase: desk?.kase, live, canEdit }));
  const view = views.find(({ name }) => name.toLowerCase() === route.view) ?? views[0] ?? PROBLEMS;

  // A view that cannot be drawn must not take the way to the others with it.
  const [fault, recover] = useErrorBoundary();
  useEffect(() => recover(), [route, open]);
  useEffect(() => {
    document.title = [view.name, desk?.kase.title, 'Casewright'].filter(Boolean).join(' · ');
  }, [view, desk?.kase.title]);

  return (
    <DeskContext.Provider value={desk}>
      <Setting kase={desk?.kase}>
        <div class="studio" data-proved={isProved}>
          <Masthead live={live} kase={desk?.kase} />
          {canEdit && <EditingParts />}
          <div class="stage">
            <nav aria-label="Views">
              {views.map((one) => (
                <Tab
                  view={one}
                  current={one === view}
                  amount={one === PROBLEMS ? problemsOf(live).length : 0}
                />
              ))}
            </nav>
            <div class="scene">
              <main>
                {fault && <p class="notice error">This cannot be shown: {String(fault.message)}</p>}
                {!fault && <view.Shown key={route.case} />}
              </main>
              {!fault && <Inspector route={route} live={live} />}
            </div>
            <Trouble live={live} listErrors={view !== PROBLEMS} />
          </div>
          {canEdit && <SourcePane isOpen={hasSource} />}
        </div>
      </Setting>
    </DeskContext.Provider>
  );
}

function Tab({ view: { name, icon }, current, amount }: { view: View; current: boolean; amount: number }) {
  return (
    <a
      href={linkTo({ ...NO_INSPECTOR, view: name.toLowerCase() })}
      aria-current={current ? 'page' : undefined}
    >
      <Icon name={icon} /> {name} {amount > 0 && <span class="badge">{amount}</span>}
    </a>
  );
}
