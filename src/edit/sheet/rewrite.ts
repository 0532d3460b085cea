// Carries the changes of an import out in memory, and traces any error in the result back to its cell.
import { compile } from '../../compile/compile.js';
import type { Compiled, Sources } from '../../compile/compiled.js';
import { folderOf, isHidden, join } from '../../compile/load/paths.js';
import type { Diagnostic } from '../../diagnostics/diagnostic.js';
import { foldName } from '../../model/names.js';
import { quote } from '../../parse/findings.js';
import { CardsText, type TypedCard } from '../cards-text.js';
import type { Edit } from '../file-text.js';
import { isSameYaml, keyIn, type YamlKeys } from '../yaml-text.js';
import { KEY_COLUMNS } from './columns.js';
import type { Change } from './compare.js';
import type { Remarks } from './remarks.js';
import { type CardRow, defaultOf, pathsBySpan } from './rows.js';

/** A change, and the file in which its card lies or will lie. */
export interface PlacedChange extends Change {
  path: string;
  /** Its card is referred to by an id that came from the old title, so it is given that id as a key. */
  keepsId?: boolean;
}

export interface Rewritten {
  contents: Map<string, string>;
  compiled: Compiled;
  /** For each file, the change behind each of its cards, in order. */
  authors: Map<string, (PlacedChange | undefined)[]>;
}

const CARD_FILE = /^[^\\:*?"<>|]+\.md$/i;

/** A new card goes into its `file`, or else beside the cards of its deck or location, or else last. */
export function place(
  change: Change,
  cards: CardRow[],
  sources: Sources,
  compiled: Compiled,
  remarks: Remarks,
): PlacedChange {
  const { row, kase, source } = change;
  const asked = row.cells.file?.replaceAll('\\', '/') ?? '';
  if (source) {
    if (asked !== '' && asked.normalize() !== source.path.normalize())
      remarks.onCell(
        'ignored-cell',
        row.index,
        'file',
        `the card stays in ${source.path}.`,
        'Move it in your editor: its place decides its number.',
      );
    return { ...change, path: source.path };
  }
  const settings = compiled.symbols.find(({ id }) => id === kase.id)?.files[0] ?? '';
  const folder = folderOf(pathsBySpan(sources)(settings));
  if (asked === '') {
    const own = cards.filter((card) => card.kase === kase);
    const isBeside = ({ cells }: CardRow) =>
      ['deck', 'location', 'kind'].every((name) => (row.cells[name] ?? '') === cells[name]);
    return { ...change, path: (own.findLast(isBeside) ?? own.at(-1))?.path ?? join(folder, 'cards.md') };
  }
  const inner = folder !== '' && asked.startsWith(`${folder}/`) ? asked.slice(folder.length + 1) : asked;
  const path = join(folder, inner);
  const isLink = sources.outside?.some((link) => `${path}/`.startsWith(`${link}/`));
  if (!CARD_FILE.test(inner) || isHidden(inner) || inner.split('/').includes('') || isLink)
    remarks.onCell(
      'bad-sheet',
      row.index,
      'file',
      `${quote(asked)} is not a card file of the case.`,
      'Write a path such as "cards/2-mill.md", or leave it empty.',
    );
  // Many disks do not tell letter case apart, and there a "new" file would replace the old one.
  const existing = sources.paths.find(
    (one) => one.normalize().toLowerCase() === path.normalize().toLowerCase(),
  );
  return { ...change, path: existing ?? path };
}

export function rewrite(changes: PlacedChange[], sources: Sources): Rewritten {
  const [contents, authors]: [Rewritten['contents'], Rewritten['authors']] = [new Map(), new Map()];
  for (const path of new Set(changes.map((change) => change.path))) {
    const own = changes.filter((change) => change.path === path);
    const name = join(sources.root, path);
    const file = new CardsText(name, sources.paths.includes(path) ? sources.read(path) : '');
    const byLine = new Map(own.map((change) => [change.source?.typed.line, change]));
    const edited = file.edited(own.flatMap((change) => editsOf(change, file)));
    const added = own.filter(({ action }) => action === 'add');
    contents.set(path, withNewCards(new CardsText(name, edited), added, name));
    const kept = file.cards
      .map(({ line }) => byLine.get(line))
      .filter((change) => change?.action !== 'delete');
    authors.set(path, [...kept, ...added]);
  }
  const paths = [...new Set([...sources.paths, ...contents.keys()])];
  const compiled = compile({ ...sources, paths, read: (path) => contents.get(path) ?? sources.read(path) });
  return { contents, compiled, authors };
}

function editsOf(change: PlacedChange, file: CardsText): Edit[] {
  const { action, source, row, columns } = change;
  if (!source) return [];
  if (action === 'delete') return file.remove(source.typed);
  const cell = (name: string) => (columns.includes(name) ? row.cells[name] : undefined);
  return file.change(source.typed, { title: cell('title'), text: cell('text'), keys: keysOf(change, file) });
}

function withNewCards(file: CardsText, added: PlacedChange[], name: string): string {
  const blank = new CardsText(name, '');
  const edits = added.map((change, index) => {
    const { title = '', text = '' } = change.row.cells;
    const card = { title, text, keys: keysOf(change, file) };
    const atEnd = file.add(card);
    return index === 0 ? atEnd : { ...atEnd, text: `\n${blank.add(card).text}` };
  });
  return file.edited(edits);
}

/** A cell says what applies, so an empty one drops the file's default, and one like the default needs no key. */
function keysOf({ keys, source, row, columns, keepsId }: PlacedChange, file: CardsText): YamlKeys {
  const { id = '', title = '' } = row.cells;
  const needsId =
    columns.includes('id') && id !== '' && (source !== undefined || foldName(id) !== foldName(title));
  const result: YamlKeys = needsId ? { id } : keepsId ? { id: source?.card.id } : {};
  for (const [key, value] of Object.entries(keys)) {
    const inherited = defaultOf(file, key);
    const own = source?.typed.keys ?? {};
    if (value === undefined) result[key] = inherited === undefined ? undefined : 'null';
    else if (own[keyIn(own, key)] !== undefined || !isSameYaml(value, inherited)) result[key] = value;
  }
  return result;
}

/** Gives the errors that lie in no changed card. */
export function traceErrors(
  { contents, compiled, authors }: Rewritten,
  root: string,
  remarks: Remarks,
): Diagnostic[] {
  const errors = new Set(compiled.diagnostics.filter(({ severity }) => severity === 'error'));
  for (const [path, content] of contents) {
    const [name, changes = []] = [join(root, path), authors.get(path)];
    const { cards } = new CardsText(name, content);
    for (const error of [...errors].filter(({ file }) => file === name)) {
      const index = cards.findLastIndex(({ line }) => line <= error.line);
      const [card, change] = [cards[index], changes[index]];
      if (!card || !change) continue;
      remarks.move(error, change.row.index, columnAt(error.line - 1, card, compiled.texts.get(name) ?? ''));
      errors.delete(error);
    }
    if (cards.length !== changes.length && !remarks.failed)
      remarks.onSheet(
        'bad-sheet',
        `A text for ${path} would swallow or split a card.`,
        'Close any ``` or <!-- in the cell that opens it.',
      );
  }
  return [...errors];
}

function columnAt(line: number, { layout }: TypedCard, content: string): string {
  if (line === layout.all.from) return 'title';
  if (!layout.keys || line >= layout.keys.to) return 'text';
  const above = content.split('\n').slice(layout.keys.from, line + 1);
  const key = above.map((text) => /^(\w+)\s*:/.exec(text)?.[1]).findLast(Boolean) ?? '';
  return KEY_COLUMNS.find((column) => column.key.toLowerCase() === key.toLowerCase())?.name ?? key;
}
