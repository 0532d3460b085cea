/** Strokes on a grid of 20 by 20. */
const STROKES = {
  arrow: 'M4 10h12M11 5l5 5-5 5',
  back: 'M12.5 4.5L7 10l5.5 5.5',
  board: 'M3 5l4.5-2 5 2L17 3v12l-4.5 2-5-2L3 17zM7.5 3v12M12.5 5v12',
  cards: 'M7 3h9v12H7zM4 6v11.5h9',
  chart: 'M3 17h14M5.5 14v-4M10 14V4M14.5 14V8',
  clock: 'M10 3a7 7 0 100 14 7 7 0 000-14M10 6v4l2.5 2',
  close: 'M5 5l10 10M15 5L5 15',
  download: 'M10 3v10M6 9l4 4 4-4M4 17h12',
  error: 'M10 3a7 7 0 100 14 7 7 0 000-14M7.5 7.5l5 5M12.5 7.5l-5 5',
  first: 'M5 4.5v11M14.5 4.5L9 10l5.5 5.5',
  fit: 'M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4',
  forward: 'M7.5 4.5L13 10l-5.5 5.5',
  graph: 'M2.5 8h4v4h-4zM13.5 3h4v4h-4zM13.5 13h4v4h-4zM6.5 10H10M13.5 5H10v10h3.5',
  grid: 'M3 4h14v12H3zM3 8h14M3 12h14M8 4v12',
  hint: 'M8 17h4M7.5 14c0-2.5-2.5-3-2.5-6a5 5 0 0110 0c0 3-2.5 3.5-2.5 6z',
  hourglass: 'M5.5 3h9M5.5 17h9M6.5 3c0 5 7 8 7 14M13.5 3c0 5-7 8-7 14',
  key: 'M6.5 10a3.5 3.5 0 100 7 3.5 3.5 0 000-7M9 11l7.5-7.5M14 6l2.5 2.5',
  labyrinth: 'M7 3h10v14H3V3M7 17V7h6v6h-3',
  last: 'M15 4.5v11M5.5 4.5L11 10l-5.5 5.5',
  lock: 'M5 9h10v8H5zM7 9V6a3 3 0 016 0v3',
  menu: 'M3.5 5.5h13M3.5 10h13M3.5 14.5h13',
  minus: 'M4 10h12',
  note: 'M10 3a7 7 0 100 14 7 7 0 000-14M10 9.5V13M10 7v.01',
  pair: 'M3 4h7v10H3zM10 6.5h7v10h-7V14',
  pencil: 'M3.5 16.5l1-4 9-9 3 3-9 9zM11.5 5.5l3 3',
  play: 'M6 4l10 6-10 6z',
  plus: 'M4 10h12M10 4v12',
  restart: 'M4 10a6 6 0 102-4.5M5.5 2.5V6H9',
  search: 'M9 4a5 5 0 100 10A5 5 0 009 4M12.7 12.7L17 17',
  star: 'M10 2.5l2.3 4.9 5.2.7-3.8 3.7.9 5.3-4.6-2.5-4.6 2.5.9-5.3L2.5 8.1l5.2-.7z',
  theme: 'M16.5 12A7 7 0 018 3.5a7 7 0 108.5 8.5',
  tick: 'M4 10.5l4 4 8-9',
  token: 'M10 3a7 7 0 100 14 7 7 0 000-14M10 7a3 3 0 100 6 3 3 0 000-6',
  undo: 'M7.5 4L4 7.5 7.5 11M4 7.5h8a4.25 4.25 0 010 8.5H8',
  upload: 'M10 13V3M6 7l4-4 4 4M4 17h12',
  warning: 'M10 3l8 13.5H2zM10 8.5v3.5M10 14.3v.01',
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 20 20" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
