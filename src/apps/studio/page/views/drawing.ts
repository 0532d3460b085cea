// The graph's drawing as part of the page.
import type { CaseMap } from '../../../../insight/results.js';

/** Only for our own drawings, in which the designer's words are escaped text. */
export function putDrawings(holder: HTMLElement | null, drawings: string[]): void {
  const parse = (svg: string) => new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
  holder?.replaceChildren(...drawings.map(parse));
}

/** Marks the inspected subject with its links, and while there is a search, whatever it does not find. */
export function highlight(
  picture: HTMLElement | null,
  map: CaseMap,
  selected: string | undefined,
  found: string[] | undefined,
): void {
  const ends = selected === undefined ? [] : endsOf(map, selected);
  for (const element of picture?.querySelectorAll<SVGElement>('[data-key], [data-from]') ?? []) {
    const { key, from, to, fact } = element.dataset;
    const holds = (one: string) => one === key || element.querySelector(`[data-key="${CSS.escape(one)}"]`);
    const isSelected = key ? key === selected : ends.some((end) => [from, to, fact].includes(end));
    element.classList.toggle('selected', isSelected);
    element.classList.toggle('found', key !== undefined && Boolean(found?.includes(key)));
    element.classList.toggle('faded', found !== undefined && !isSelected && !found.some(holds));
  }
}

/** A card is also reached by the arrows to its deck, location or choice, and the solution by those to its parts. */
function endsOf({ nodes, links }: CaseMap, key: string): string[] {
  if (key === 'solution') return links.filter(({ kind }) => kind === 'proves').map(({ to }) => to);
  const choices = links.filter(({ kind, to }) => kind === 'offers' && to === key).map(({ from }) => from);
  return [key, nodes.find((node) => node.key === key)?.group ?? [], choices].flat();
}
