import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CaseMap } from '../../../../insight/results.js';
import { cardKey, isSubjectKey, subjectsOf } from '../../../../insight/subjects.js';
import type { Case } from '../../../../model/bundle.js';
import { byNumber } from '../../../../model/cards.js';
import type { Results } from '../../../../workspace/jobs/jobs.js';
import { useAnswer } from '../ask.js';
import { useDesk } from '../desk.js';
import { EditingContext } from '../editing/editing.js';
import { Awaited, Tool } from '../parts.js';
import { go, inspecting, useRoute } from '../route.js';
import { isFound } from '../search.js';
import { Term } from '../terms.js';
import { Camera, ZOOM_STEP } from './camera.js';
import { highlight, putDrawings } from './drawing.js';
import { CLICK_SLACK, Linking } from './linking.js';

export function Graph() {
  const { focus } = useRoute();
  const asked = useAnswer({ kind: 'graph', version: useDesk().version, focus });
  return (
    <div class="graph">
      <Awaited asked={asked} doing="Laying out the graph">
        {(answer) => <Drawn {...answer} />}
      </Awaited>
    </div>
  );
}

function Drawn({ map, svg, legend }: Results['graph']) {
  const { about } = useRoute();
  const frame = useRef<HTMLDivElement>(null);
  const picture = useRef<HTMLDivElement>(null);
  const legendBar = useRef<HTMLElement>(null);
  const camera = useRef<Camera>(null);
  const pressedAt = useRef({ x: 0, y: 0 });
  const [search, setSearch] = useState('');
  const matches = matching(useDesk().kase, search);
  const canEdit = useContext(EditingContext) !== undefined;
  const drawnNode = (key = '') => picture.current?.querySelector(`[data-key="${CSS.escape(key)}"]`);

  useLayoutEffect(() => {
    if (frame.current && picture.current) camera.current = new Camera(frame.current, picture.current);
    return () => camera.current?.destroy();
  }, []);
  useLayoutEffect(() => {
    putDrawings(picture.current, [svg]);
    putDrawings(legendBar.current, legend);
  }, [svg]);
  // An edit leaves the camera where it is. Panzoom sets its own starting place in a timer, so this waits.
  useEffect(() => {
    const timer = setTimeout(() => camera.current?.fit(drawnNode(about)));
    return () => clearTimeout(timer);
  }, [map.focused && map.goal?.key]);
  useEffect(
    () => highlight(picture.current, map, about, search.trim() ? matches : undefined),
    [svg, about, search],
  );
  useEffect(() => {
    const node = drawnNode(about);
    if (node) camera.current?.show(node);
  }, [about]);

  const onClick = ({ target, clientX, clientY }: MouseEvent) => {
    const key = target instanceof Element && target.closest('[data-key]')?.getAttribute('data-key');
    const moved = Math.hypot(clientX - pressedAt.current.x, clientY - pressedAt.current.y);
    if (key && isSubjectKey(key) && moved < CLICK_SLACK) go(inspecting(key));
  };
  const showNextMatch = (event: Event) => {
    event.preventDefault();
    const next = matches[(matches.indexOf(about ?? '') + 1) % matches.length];
    if (next) go({ ...inspecting(next), ...(!drawnNode(next) && { focus: undefined }) });
  };

  return (
    <>
      <div class="transport">
        <form class="buttons" onSubmit={showNextMatch}>
          <input
            type="search"
            aria-label="Search the graph"
            placeholder="Find a card, place or fact"
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
          <span class="hint" role="status">
            {!search.trim() && canEdit && 'Drag from one card to another to link them.'}
            {search.trim() &&
              (matches.length > 0 ? `${matches.length} found; Enter shows the next` : 'Nothing found')}
          </span>
        </form>
        <FocusPicker map={map} />
        <Tool icon="minus" label="Zoom out" onClick={() => camera.current?.zoom(1 / ZOOM_STEP)} />
        <Tool icon="plus" label="Zoom in" onClick={() => camera.current?.zoom(ZOOM_STEP)} />
        <Tool icon="fit" label="Fit the whole graph" onClick={() => camera.current?.fit()} />
      </div>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the search is the keyboard's way to a card. */}
      <div
        class="frame"
        ref={frame}
        role="application"
        aria-label="The graph. Arrow keys pan, plus and minus zoom, and 0 fits it. Use the search to open a card."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the camera takes keys here.
        tabIndex={0}
        onPointerDownCapture={({ clientX, clientY }) =>
          Object.assign(pressedAt.current, { x: clientX, y: clientY })
        }
        onClick={onClick}
      >
        <div class="drawing" ref={picture} />
      </div>
      {canEdit && <Linking picture={picture} drawing={svg} />}
      <section class="legend" aria-label="Legend">
        <span ref={legendBar} />
        <span class="hint">
          <Term of="par route">What is the par route?</Term>
        </span>
      </section>
    </>
  );
}

/** All of the case is searched, since the graph leaves out the finale, and may be narrowed. */
function matching(kase: Case, search: string): string[] {
  if (search.trim() === '') return [];
  const places = new Map(kase.locations.map(({ id, title, district }) => [id, `${title} ${district ?? ''}`]));
  const cards = [...kase.earlierPersons, ...kase.cards.toSorted(byNumber)].filter(
    ({ title, id, number, location = '' }) => isFound(search, [title, id, number, places.get(location)]),
  );
  const others = subjectsOf(kase).filter(
    ({ kind, title, number }) => kind !== 'card' && isFound(search, [title, number]),
  );
  return [...cards.map(({ id }) => cardKey(id)), ...others.map(({ key }) => key)];
}

function FocusPicker({ map }: { map: CaseMap }) {
  const goal = map.focused ? map.goal : null;
  const goals = subjectsOf(useDesk().kase).filter(
    ({ kind, key }) => (kind !== 'card' && kind !== 'fact') || key === goal?.key,
  );
  return (
    <select
      aria-label="Part of the graph"
      value={goal?.key ?? ''}
      onChange={(event) => go({ focus: event.currentTarget.value || undefined })}
    >
      <option value="">The whole case</option>
      {goals.map(({ key, title }) => (
        <option value={key}>Only: {title}</option>
      ))}
    </select>
  );
}
