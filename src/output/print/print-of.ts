// What a card's print is made from, less all that the templates are given and do not show.
import type { Card, Case } from '../../model/bundle.js';
import { dressOf } from '../../model/look.js';
import { printedCard, printedHints } from './cards/printed-card.js';
import { DEFAULT_OPTIONS } from './options.js';

type Printed = ReturnType<typeof printedCard>;

/** Of a card and its hints. Where two of these are equal, so are the prints. */
export function printOf(kase: Case, card: Card): string {
  const { theme, fonts } = dressOf(kase);
  const { draft, template, templateHash } = kase.look ?? {};
  const printed = printedCard(kase, card, DEFAULT_OPTIONS);
  // A designer's template may show anything that it is given.
  const dress = template === undefined ? dressInUse(printed, theme) : printed.dress;
  const cards = [{ ...printed, dress }, ...printedHints(kase, card, DEFAULT_OPTIONS)];
  const shared = { theme, fonts, draft, templateHash, language: kase.language ?? 'en' };
  return JSON.stringify([shared, ...cards.map((one) => ({ ...one, id: undefined }))], asShown);
}

export function asShown(_key: string, value: { type?: string } | undefined): unknown {
  if (value?.type === 'mention') return { ...value, number: undefined };
  return value?.type === 'image' ? { ...value, alt: undefined } : value;
}

function dressInUse({ dress, visible, hidden }: Printed, theme: string): object {
  const { colours, fullArt } = dress;
  const words = JSON.stringify([visible, hidden]);
  const names = (of: string) => words.includes(`"type":"mention","of":"${of}"`);
  const showsPerson = ['person', 'stop'].includes(visible.kind) || theme === 'dossier' || names('person');
  const isFull = {
    visible: fullArt.visible && visible.image !== undefined,
    hidden: fullArt.hidden && hidden.image !== undefined,
  };
  return {
    ...dress,
    fullArt: isFull,
    colours: {
      ...colours,
      stamp: theme === 'dossier' ? colours.stamp : undefined,
      person: showsPerson ? colours.person : undefined,
      location: visible.location !== undefined || names('location') ? colours.location : undefined,
    },
  };
}
