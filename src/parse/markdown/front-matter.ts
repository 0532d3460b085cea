import type { Findings } from '../findings.js';
import { type Place, Source } from '../source.js';
import { type Mapping, mappingAt } from '../yaml/value.js';
import { parseYaml } from '../yaml/yaml.js';

/** Obsidian's own properties, and the dates that its usual plug-ins add, each with the lines of its value. */
const FOREIGN_KEY =
  /^(?:tags?|alias(?:es)?|cssclass(?:es)?|publish|permalink|description|cover|created|modified|updated|date(?: (?:created|modified))?):.*(?:\n[ \t-].*)*/gim;

/** The defaults at the top of a card file, and where the rest of the file starts. */
export function parseFrontMatter(source: Source, findings: Findings): { defaults: Mapping; end: number } {
  const { text } = source;
  const first = text.search(/[^\n]|$/);
  if (text.slice(first, source.lineAt(first).end) !== '---')
    return { defaults: mappingAt(source.place(0, 0)), end: 0 };
  const start = first + 4;
  const rest = text.slice(start);
  const closing = /^(?:-{3,}|\.\.\.)$/m.exec(rest);
  // `## x` is also a YAML comment, but a card's title is followed by something other than a key.
  const card = /^## .*$(?!\n(?:[\w-]+:|#|---))/m.exec(rest);
  if (closing && (!card || closing.index < card.index)) {
    const end = start + closing.index;
    return {
      defaults: parseYaml(withoutForeignKeys(source.place(start, end)), findings),
      end: end + closing[0].length,
    };
  }
  const lost = source.place(first, Math.min(text.length, start + (card?.index ?? rest.length)));
  findings.report('unclosed-front-matter', source.lineAt(first), 'This front matter is never closed.', {
    hint: 'End it with a second line of --- before the first card.',
  });
  findings.skip(lost);
  return { defaults: mappingAt(lost, true), end: lost.end };
}

/** They become comments of the same length, so that whatever they hold is no error and nothing moves. */
function withoutForeignKeys(at: Place): Place {
  const { file, shown } = at.source;
  const typed = shown.slice(at.start, at.end);
  const ours = typed.replace(FOREIGN_KEY, (entry) => entry.replace(/./g, '#'));
  return ours === typed ? at : new Source(file, shown.slice(0, at.start) + ours).place(at.start, at.end);
}
