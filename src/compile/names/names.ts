// The one set of names that a case's cards, facts, locations, decks, tokens and deductions share.
import { type Findings, listed, quote } from '../../parse/findings.js';
import { compatible, fold, parsePin, unwrap } from '../../parse/names.js';
import { didYouMean } from '../../parse/nearest.js';
import { whereIs } from '../../parse/source.js';
import { adviceOnKind, adviceOnName, describeKinds } from './advice.js';
import { type Named, type NamedAs, placeOfName, RESERVED, type Reference, type Use } from './named.js';
import type { Role, SymbolKind } from './symbols.js';

export * from './named.js';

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

  constructor(
    private readonly findings: Findings,
    private readonly earlierFacts: readonly string[] = [],
  ) {}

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
    const named = this.lookUp(reference, role, kinds);
    if (!named) return undefined;
    this.uses.push({ reference, named, role });
    if (this.disputed.has(named.id)) return undefined;
    if ((kinds as readonly string[]).includes(named.type)) return named as NamedAs<T>;
    const use = role === 'condition' && kinds.join() === 'token' ? 'comparison' : role;
    const subject = ['mention', 'condition', 'comparison'].includes(use) ? `a ${use}` : `"${use}"`;
    const message = `${quote(unwrap(reference.text).name)} is a ${named.type}, but ${subject} takes ${describeKinds(kinds)}.`;
    this.findings.report('wrong-target', placeOfName(reference), message, {
      hint: adviceOnKind(named, role, kinds),
    });
    return undefined;
  }

  private lookUp(reference: Reference, role: Role, kinds: readonly SymbolKind[]): Named | undefined {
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
    if (kinds.includes('fact') && this.earlierFacts.includes(id)) return this.notCarried(reference, id);
    const message = `Nothing in this case is named ${quote(name)}.`;
    this.findings.report(
      'unknown-name',
      placeOfName(reference),
      message,
      adviceOnName({ reference, name, role, kinds }, this, ++this.suggestions <= MOST_SUGGESTIONS),
    );
    return undefined;
  }

  private notCarried(reference: Reference, id: string): undefined {
    const message = `${quote(id)} is a fact of an earlier case, and players do not bring it into this one.`;
    this.findings.report('unknown-name', placeOfName(reference), message, {
      hint: `Add it to "carry" in pack.yaml, as in "carry: [${id}]", or let a card of this case teach it.`,
    });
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
