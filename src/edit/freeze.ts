// Writes down what is printed on the cards now, so that it never moves again.
import type { CompiledCase, FrozenSoFar } from '../compile/compiled.js';
import { parseSerial } from '../compile/edition/series.js';
import type { Card, Fact } from '../model/bundle.js';

export interface Frozen {
  /** In the sources. */
  path: string;
  text: string;
  cards: number;
  marks: number;
  /** The numbers, labels and marks that are frozen for the first time, and those that are retired now or earlier. */
  added: string[];
  retired: string[];
}

const HEADING = `# The numbers, labels and marks of the printed edition. They never move, and new ones come after them.
# "casewright freeze" writes this file. Keep it with the sources.
format: 1
`;

interface Contents {
  soFar: FrozenSoFar;
  cards: { card: Card; key: string | undefined }[];
  facts: Fact[];
}

/** One file for each case, and one for the pack if it carries facts. */
export function freeze(cases: CompiledCase[]): Frozen[] {
  const files = new Map<string, Contents>();
  for (const { model, freezing } of cases) {
    const { edition, packEdition, keys } = freezing();
    const cards = model.cards.map((card) => ({ card, key: keys.get(card.id) }));
    const own = { soFar: edition, cards, facts: model.facts.filter(({ mark }) => mark) };
    files.set(edition.path, own);
    const carried = model.facts.filter(({ packMark }) => packMark);
    if (!packEdition || carried.length === 0) continue;
    // A pack's first case can lie in the pack's own folder, and then the two share a file.
    const { cards: shared = [], facts = [] } = files.get(packEdition.path) ?? {};
    files.set(packEdition.path, {
      soFar: packEdition,
      cards: shared,
      facts: [...facts.filter(({ mark }) => mark), ...carried],
    });
  }
  return [...files.values()].map(write);
}

function write({ soFar, cards, facts }: Contents): Frozen {
  const labelOf = ({ kind, label }: Card) => (label ? [`${kind} ${label}`] : []);
  const markOf = (fact: Fact) => fact.packMark ?? fact.mark;
  const inUse = new Set([
    ...cards.flatMap(({ card }) => [card.number, ...labelOf(card)]),
    ...facts.map((fact) => `mark ${markOf(fact)}`),
  ]);
  const retired = [...soFar.printed.keys()].filter((serial) => !inUse.has(serial)).sort(bySeries);
  const cardLines = cards.map(({ card, key }) => {
    const fields = [
      `number: ${card.number}`,
      ...labelOf(card).map((label) => `label: ${label}`),
      ...(key ? [`key: ${key}`] : []),
    ];
    return `${card.id}: { ${fields.join(', ')} }`;
  });
  const sections = [
    section('cards', cardLines),
    section(
      'marks',
      facts.map((fact) => `${fact.id}: ${markOf(fact)}`),
    ),
    section(
      'retired',
      retired.map((serial) => `- ${serial}`),
    ),
  ];
  const added = [...inUse].filter((serial) => !soFar.printed.has(serial));
  return {
    path: soFar.path,
    text: HEADING + sections.join(''),
    cards: cards.length,
    marks: facts.length,
    added,
    retired,
  };
}

function section(key: string, lines: string[]): string {
  return lines.length > 0 ? `${key}:\n${lines.map((line) => `  ${line}\n`).join('')}` : '';
}

function bySeries(a: string, b: string): number {
  const [first, second] = [parseSerial(a), parseSerial(b)];
  if (!first || !second) return 0;
  return first.series === second.series ? first.place - second.place : first.series < second.series ? -1 : 1;
}
