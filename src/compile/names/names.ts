// The one set of names that a case's cards, facts, locations and decks share.
import type { Kind } from '../../model/bundle.js';
import { type Advice, type Findings, listed, quote } from '../../parse/findings.js';
import { compatible, fold, parsePin, unwrap } from '../../parse/names.js';
import { didYouMean, nearest } from '../../parse/nearest.js';
import { type Place, textAt, whereIs } from '../../parse/source.js';
import { placeIn, type Scalar } from '../../parse/yaml/value.js';
import type { Role, SymbolKind } from './symbols.js';

/** What a reference needs to know of a card, of this case or an earlier one. */
export interface KnownCard {
  title: string;
  kind: Kind;
  number: string;
  label?: string | undefined;
  doubtful?: boolean;
}

export type Named = {
  id: string;
  at: Place;
  /** Written as an id or a key, and not made from a title. */
  explicit: boolean;
} & (
  | { type: 'card'; card: KnownCard }
  | { type: 'fact' }
  | { type: 'location'; title: string }
  | { type: 'deck'; number: number }
);

export type NamedAs<T extends SymbolKind> = Extract<Named, { type: T }>;

/** A name as typed. Its place is worked out only for an error, or for an editor. */
export interface Reference {
  text: string;
  locate(from: number, to: number): Place;
}

export interface Use {
  reference: Reference;
  named: Named;
  role: Role;
}

export function referenceIn(scalar: Scalar, start = 0, end = scalar.text.length): Reference {
  return {
    text: scalar.text.slice(start, end),
    locate: (from, to) => placeIn(scalar, start + from, start + to),
  };
}

/** The place of the name itself, inside any quotes or brackets. */
export function placeOfName(reference: Reference): Place {
  const { name, offset } = unwrap(reference.text);
  return reference.locate(offset, offset + name.length);
}

export const RESERVED = /[/@#=<>]/;
/** Suggestions cost time for every name in the case, and nobody reads this many errors. */
const MOST_SUGGESTIONS = 200;

export class Names {
  readonly byId = new Map<string, Named>();
  readonly decks = new Map<number, NamedAs<'deck'>>();
  readonly pins = new Map<string, NamedAs<'card'>>();
  /** Titles that name no card, with the ids of the cards that bear them. */
  readonly titles = new Map<string, string[]>();
  readonly uses: Use[] = [];
  /** An error may have hidden a card's deck or pinned number. */
  numbersUnsure = false;
  /** A reference was left unresolved without an error of its own. */
  keptQuiet = false;
  private readonly disputed = new Set<string>();
  private unread = { pieces: -1, text: '' };
  private suggestions = 0;

  constructor(private readonly findings: Findings) {}

  declare(named: Named): void {
    const first = this.byId.get(named.id);
    if (!first) {
      this.byId.set(named.id, named);
      return;
    }
    this.disputed.add(named.id);
    const message = `The name ${quote(named.id)} is used twice: for this ${named.type}, and for the ${first.type} at ${whereIs(first.at)}.`;
    this.findings.report('duplicate-name', named.at, message, {
      hint:
        named.explicit && first.explicit
          ? 'Rename one of them.'
          : 'Rename one of them, or give the card an "id" of its own.',
      related: { at: first.at, message: `The ${first.type} has the name here.` },
    });
  }

  isDisputed(id: string): boolean {
    return this.disputed.has(id);
  }

  has(words: string): boolean {
    return this.byId.has(fold(words)) || this.mayBeUnread(fold(words));
  }

  /** What a reference names, if that is one of `kinds`. Otherwise the error has been reported. */
  find<T extends SymbolKind>(reference: Reference, role: Role, kinds: readonly T[]): NamedAs<T> | undefined {
    const named = this.lookUp(reference, kinds);
    if (!named) return undefined;
    this.uses.push({ reference, named, role });
    if (this.disputed.has(named.id)) return undefined;
    if ((kinds as readonly string[]).includes(named.type)) return named as NamedAs<T>;
    const subject = role === 'mention' || role === 'condition' ? `a ${role}` : `"${role}"`;
    const message = `${quote(unwrap(reference.text).name)} is a ${named.type}, but ${subject} takes ${describe(kinds)}.`;
    this.findings.report('wrong-target', placeOfName(reference), message, {
      hint: adviceOnKind(named, role, kinds),
    });
    return undefined;
  }

  private lookUp(reference: Reference, kinds: readonly SymbolKind[]): Named | undefined {
    const name = compatible(unwrap(reference.text).name);
    const id = fold(name);
    const sign = RESERVED.exec(name)?.[0];
    if (sign) {
      const advice = didYouMean(this.byId.has(id) ? id : undefined, 'Write the name without it.');
      this.findings.report(
        'bad-name',
        placeOfName(reference),
        `A name cannot hold "${sign}", which is kept for later versions.`,
        advice,
      );
      return undefined;
    }
    if (/^\d+$/.test(name)) return this.decks.get(Number(name)) ?? this.unknownDeck(reference, name);
    const pin = parsePin(name);
    if (pin) return this.pins.get(pin.pile + pin.place) ?? this.unknownPin(reference, name);
    const named = this.byId.get(id);
    if (named) return named;
    if (this.mayBeUnread(id)) return this.keepQuiet();
    const message = `Nothing in this case is named ${quote(name)}.`;
    this.findings.report(
      'unknown-name',
      placeOfName(reference),
      message,
      this.adviceOn(reference, name, kinds),
    );
    return undefined;
  }

  private unknownDeck(reference: Reference, name: string): undefined {
    if (this.numbersUnsure) return this.keepQuiet();
    const decks = [...this.decks.keys()].sort((a, b) => a - b).map(String);
    const titled = this.titles.get(name);
    let hint =
      decks.length > 0
        ? `Digits name a deck, and the decks are ${listed(decks)}.`
        : `Give a card "deck: ${name}".`;
    if (titled)
      hint = `Digits name a deck. The card with that title is named ${listed(titled.map(quote), 'or')}.`;
    this.findings.report(
      'unknown-name',
      placeOfName(reference),
      `No card lies in deck ${quote(name).slice(1, -1)}.`,
      { hint },
    );
    return undefined;
  }

  private unknownPin(reference: Reference, name: string): undefined {
    if (this.numbersUnsure) return this.keepQuiet();
    const message = `No card pins the number ${name}. A number that Casewright chose moves when a card is added, so it names nothing.`;
    this.findings.report('unknown-name', placeOfName(reference), message, {
      hint: `Use the card's name, or give it "number: ${name}".`,
    });
    return undefined;
  }

  private adviceOn(reference: Reference, name: string, kinds: readonly SymbolKind[]): Advice {
    const id = fold(name);
    const titled = this.titles.get(id);
    if (titled?.length === 1) return didYouMean(titled[0], '');
    if (titled)
      return {
        hint: `Several cards have that title. Write ${listed(titled.map(quote), 'or')}, or give the card an "id".`,
      };
    const deck = kinds.includes('deck') ? /^(?:deck-)?(\d+)$/.exec(id)?.[1] : undefined;
    if (deck && this.decks.has(Number(deck))) return didYouMean(deck, '');
    if (/^(?:none|nothing|null)$/.test(id))
      return { hint: 'For nothing, leave the key out. To drop a default, write null, in lower case.' };
    if (/,| and /.test(name) || textAt(placeOfName(reference)).includes('\n'))
      return { hint: 'For several names, write a list: [a, b], or each on its own line after "- ".' };
    const candidates = ++this.suggestions > MOST_SUGGESTIONS ? [] : [...this.byId.values()];
    const ids = candidates.filter((named) => kinds.includes(named.type)).map((named) => named.id);
    const holding = ids.filter((other) => `-${other}-`.includes(`-${id}-`));
    const declaring = kinds.includes('fact') ? ' A fact exists once some card has it under "learn".' : '';
    const otherwise =
      kinds.join() === 'location'
        ? 'Add it under "locations" in case.yaml.'
        : `Write the name of ${describe(kinds)}.${declaring}`;
    return didYouMean(nearest(id, ids) ?? (holding.length === 1 ? holding[0] : undefined), otherwise);
  }

  private mayBeUnread(id: string): boolean {
    const { blind, unread } = this.findings;
    if (this.unread.pieces !== unread.length)
      this.unread = { pieces: unread.length, text: `-${fold(unread.join(' '))}-` };
    return blind || (id !== '' && this.unread.text.includes(`-${id}-`));
  }

  private keepQuiet(): undefined {
    this.keptQuiet = true;
    return undefined;
  }
}

function describe(kinds: readonly SymbolKind[]): string {
  return `a ${listed([...kinds], 'or')}`;
}

function adviceOnKind(named: Named, role: Role, kinds: readonly SymbolKind[]): string {
  if (named.type === 'fact' && role === 'mention')
    return "A fact's name is a spoiler. Say it in plain words.";
  if (named.type === 'fact' && (role === 'take' || role === 'open'))
    return 'To make players know a fact, use "learn".';
  if (role === 'take') return `To lay out a ${named.type}, use "open".`;
  return `Name ${describe(kinds)} instead.`;
}
