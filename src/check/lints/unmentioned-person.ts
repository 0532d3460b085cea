// The one lint that reads the text, and so is no part of a proof.
import type { Case } from '../../model/bundle.js';
import type { Finding } from '../finding.js';
import { isMentioned } from '../mentions.js';
import { nameToType } from '../phrases.js';

/** After an edit, the other cases of a pack are the same objects, and their text need not be searched again. */
const known = new WeakMap<Case, Finding[]>();

export function unmentionedPerson(kase: Case): Finding[] {
  const findings = known.get(kase) ?? search(kase);
  known.set(kase, findings);
  return findings;
}

function search(kase: Case): Finding[] {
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
