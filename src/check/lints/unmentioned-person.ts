// The one lint that reads the text, and so is no part of a proof.
import type { Case } from '../../model/bundle.js';
import type { Finding } from '../finding.js';
import { isMentioned } from '../mentions.js';
import { nameToType } from '../phrases.js';

export function unmentionedPerson(kase: Case): Finding[] {
  return kase.cards
    .filter((card) => card.kind === 'person' && !isMentioned(kase, card))
    .map(({ id, title }) => ({
      code: 'unmentioned-person',
      subject: id,
      path: [],
      message: `No text in this case mentions ${title}.`,
      hint: `Write [[${nameToType(kase, { id })}]] where the story speaks of them, or remove the card.`,
    }));
}
