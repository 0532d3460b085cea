import type { Findings } from '../findings.js';
import type { Source } from '../source.js';
import { type Mapping, mappingAt } from '../yaml/value.js';
import { parseYaml } from '../yaml/yaml.js';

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
    return { defaults: parseYaml(source.place(start, end), findings), end: end + closing[0].length };
  }
  const lost = source.place(first, Math.min(text.length, start + (card?.index ?? rest.length)));
  findings.report('unclosed-front-matter', source.lineAt(first), 'This front matter is never closed.', {
    hint: 'End it with a second line of --- before the first card.',
  });
  findings.skip(lost);
  return { defaults: mappingAt(lost, true), end: lost.end };
}
