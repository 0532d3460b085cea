// Lists of what a file or workspace holds, and the printed numbers beside the titles.
import {
  type DocumentSymbol,
  type InlayHint,
  type Range,
  type SymbolInformation,
  SymbolKind,
} from 'vscode-languageserver-types';
import type { CardExtent, Definition } from '../../compile/names/symbols.js';
import { pointAt } from '../../edit/file-text.js';
import { fold } from '../../parse/names.js';
import type { Project } from '../project.js';
import type { Located } from './located.js';

const ICONS = {
  card: SymbolKind.Class,
  fact: SymbolKind.Boolean,
  location: SymbolKind.Namespace,
  deck: SymbolKind.Array,
  token: SymbolKind.Number,
  deduction: SymbolKind.Function,
};

/** A file's cards, each with the facts that it teaches; for `case.yaml`, the names that it defines. */
export function outline(at: Located): DocumentSymbol[] {
  const { snapshot, file } = at;
  const kase = snapshot.caseOf(file);
  if (!kase) return [];
  const leaf = ({ id, kind, span }: Pick<Definition, 'id' | 'kind' | 'span'>): DocumentSymbol => {
    const range = snapshot.rangeOf(span);
    return { name: id, detail: kind, kind: ICONS[kind], range, selectionRange: range };
  };
  if (file === kase.files[0]) return kase.definitions.filter(({ span }) => span.file === file).map(leaf);
  const lessons = kase.references.filter(({ role, span }) => role === 'learn' && span.file === file);
  return cardsIn(at).map(({ card: { span, title }, definition }) => ({
    // Editors refuse a whole outline in which one name is empty.
    name:
      definition?.title ||
      snapshot
        .linesOf(file)
        [title.line - 1]?.replace(/^[\s#]+/, '')
        .trim() ||
      '(untitled)',
    detail: definition && `${definition.number ?? ''} ${definition.id}`.trim(),
    kind: ICONS.card,
    range: snapshot.rangeOf(span),
    selectionRange: snapshot.rangeOf(title),
    children: lessons.filter((one) => one.span.line > span.line && one.span.line < span.endLine).map(leaf),
  }));
}

/** For editors that take no tree. */
export function flatOutline(at: Located): SymbolInformation[] {
  const { uri } = at.snapshot.locationOf(pointAt(at.file, 1, 1));
  return outline(at).map(({ name, kind, range }) => ({ name, kind, location: { uri, range } }));
}

/** The things of every case whose id, title or printed number holds the query. */
export function searchNames(projects: Project[], query: string): SymbolInformation[] {
  const snapshots = projects.flatMap((project) => project.current() ?? []);
  return snapshots.flatMap((snapshot) =>
    snapshot.compiled.symbols.flatMap((kase) =>
      kase.definitions.flatMap(({ id, kind, title, number, span, earlier }) => {
        const name = [number, title, title || number ? `(${id})` : id].filter(Boolean).join(' ');
        if (earlier || !fold(name).includes(fold(query))) return [];
        return { name, kind: ICONS[kind], containerName: kase.id, location: snapshot.locationOf(span) };
      }),
    ),
  );
}

/** The printed number after each title, and whether each item of `expect` is met. */
export function inlayHints(at: Located, range: Range): InlayHint[] {
  const hints = [...numberHints(at), ...expectationHints(at)];
  return hints.filter(({ position: { line } }) => line >= range.start.line && line <= range.end.line);
}

function expectationHints({ project, snapshot, file }: Located): InlayHint[] {
  const judged = project.summaries.flatMap(({ expectations = [] }) => expectations);
  return judged
    .filter(({ span }) => span.file === file)
    .map(({ span, met, message }) => ({
      position: snapshot.rangeOf(span).end,
      label: met === 'undecided' ? met : met ? 'met' : 'not met',
      paddingLeft: true,
      tooltip: message,
    }));
}

function numberHints(at: Located): InlayHint[] {
  return cardsIn(at).flatMap(({ card, definition }) => {
    const position = at.snapshot.rangeOf(card.title).end;
    if (!definition?.number) return [];
    return {
      position,
      label: definition.number,
      paddingLeft: true,
      tooltip: 'The number printed on this card',
    };
  });
}

/** An error can leave a card without a definition, or give its id to something else. */
function cardsIn({ snapshot, file }: Located): { card: CardExtent; definition: Definition | undefined }[] {
  const kase = snapshot.caseOf(file);
  const own = kase?.definitions.filter(({ kind, span }) => kind === 'card' && span.file === file) ?? [];
  const cards = kase?.cards.filter(({ span }) => span.file === file) ?? [];
  return cards.map((card) => ({
    card,
    definition: own.find(({ id, span }) => id === card.id && span.line >= card.span.line),
  }));
}
