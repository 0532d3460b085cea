// Where the designer is. It lives in the address, so that a reload and the back button both work.
import { useLayoutEffect, useState } from 'preact/hooks';
import { cardKey } from '../../../insight/subjects.js';

export interface Route {
  case?: string;
  view?: string;
  /** The key of the subject that the inspector shows, such as `card:ID`. */
  about?: string;
  /** The key of the subject to whose part the graph is narrowed. */
  focus?: string;
  /** With `line`, the source that the inspector shows. */
  file?: string;
  line?: string;
  /** The translation in which cards are shown. */
  language?: string;
}

export function currentRoute(): Route {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** The address of the current route with some parts changed, or removed by `undefined`. */
export function linkTo(changes: Route): string {
  const parts = Object.entries({ ...currentRoute(), ...changes }).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(parts)}`;
}

export function go(changes: Route): void {
  location.hash = linkTo(changes);
}

/** As `go`, with no step for the back button. */
export function replaceRoute(changes: Route): void {
  location.replace(linkTo(changes));
}

export const NO_INSPECTOR: Route = { about: undefined, file: undefined, line: undefined };

export function inspecting(key: string): Route {
  return { ...NO_INSPECTOR, about: key };
}

export function linkToCard(id: string): string {
  return linkTo(inspecting(cardKey(id)));
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    const follow = () => setRoute(currentRoute());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}
