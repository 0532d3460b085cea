import type { CompiledCase } from '../../../compile/compiled.js';
import { type Diagnostic, diagnostic } from '../../../diagnostics/diagnostic.js';
import type { Card } from '../../../model/bundle.js';
import { pageAddress } from '../../../model/pages.js';
import { asciiAddress, LONGEST_ADDRESS } from '../cards/qr.js';
import { isQrCard } from '../cards/sides.js';

/** A QR card needs an address, and one short enough to scan. */
export function addressProblems({ model, origins }: CompiledCase, cards: Card[]): Diagnostic[] {
  return cards.filter(isQrCard).flatMap((card) => {
    const address = pageAddress(model, card.kind);
    const name = `card ${card.number} "${card.title}"`;
    const about = { case: model.id, subject: card.id };
    if (address === undefined) {
      const message = `The QR code of ${name} has nowhere to lead, because the case has no "url".`;
      const hint =
        'Add "url: https://..." to case.yaml: where you will serve the pages of "casewright site".';
      return [diagnostic('missing-url', origins.card(card.id, 'kind'), message, { ...about, hint })];
    }
    const surplus = asciiAddress(address).length - LONGEST_ADDRESS;
    if (surplus <= 0) return [];
    const message = `The "url" is ${surplus} characters too long for the QR code of ${name} to be scanned.`;
    return [
      diagnostic('text-too-long', origins.case('url'), message, { ...about, hint: 'Use a shorter address.' }),
    ];
  });
}
