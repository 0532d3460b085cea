// A translation must point at what its original points at, or players in one language would miss a clue.
import type { Block, Inline } from '../../model/bundle.js';
import { inlinesIn } from '../../model/text.js';
import { type Findings, quote } from '../../parse/findings.js';
import type { Place } from '../../parse/source.js';
import { placeOfName } from '../names/names.js';
import type { RichText, WrittenText } from '../text/text.js';

type Read = WrittenText & { text: RichText };

/** How often a thing is mentioned, and in which order, is the translator's choice. */
export function compareMarkup(original: Read, translated: Read, at: Place, findings: Findings): void {
  const lacking = (some: Read, others: Read) =>
    some.mentions.filter(({ named }) => !others.mentions.some((other) => other.named === named));
  for (const { reference } of lacking(original, translated)) {
    const name = reference.text.trim();
    findings.report('bad-translation', at, `This translation leaves out the mention of ${quote(name)}.`, {
      hint: `Keep [[${name}]] with the name untranslated. Your own words go after a bar: [[${name}|words]].`,
    });
  }
  for (const { reference } of lacking(translated, original)) {
    const message = `This translation mentions ${quote(reference.text.trim())}, and the original does not.`;
    findings.report('bad-translation', placeOfName(reference), message, {
      hint: 'Remove the mention, or add it to the original.',
    });
  }
  const [due, given] = [picturesIn(original), picturesIn(translated)];
  if (due === given) return;
  const message = `The original shows ${due} ${due === 1 ? 'picture or icon' : 'pictures or icons'}, and this translation ${given}.`;
  findings.report('bad-translation', at, message, {
    hint: "Keep each ![description](path) and :icon:. The description and the path may change, an icon's name may not.",
  });
}

function picturesIn({ text, flavour }: Read): number {
  const blocks =
    flavour === 'line' ? [{ type: 'paragraph' as const, children: text as Inline[] }] : (text as Block[]);
  return inlinesIn(blocks).filter((inline) => typeof inline !== 'string' && inline.type === 'image').length;
}
