import type { Card, Case } from '../../model/bundle.js';
import { dressOf } from '../../model/look.js';
import { printedCard, printedHints } from './cards/printed-card.js';
import { DEFAULT_OPTIONS } from './options.js';

/** All that decides how a card looks on paper: where two of these are equal, so are the prints. */
export function printOf(kase: Case, card: Card): string {
  const { theme, fonts } = dressOf(kase);
  const { draft, template, templateHash } = kase.look ?? {};
  const cards = [printedCard(kase, card, DEFAULT_OPTIONS), ...printedHints(kase, card, DEFAULT_OPTIONS)];
  const shared = { theme, fonts, draft, template, templateHash, language: kase.language ?? 'en' };
  return JSON.stringify([shared, ...cards.map((printed) => ({ ...printed, id: undefined }))]);
}
