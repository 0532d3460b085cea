// Slips that upset a whole piece of YAML. Each test reports what it finds.
import type { Findings } from '../findings.js';
import type { Place } from '../source.js';

/** YAML takes an em space, or the space of a Chinese or Japanese keyboard, for part of the key. */
export function hasWideIndent(at: Place, text: string, findings: Findings): boolean {
  const wide = /^ *[\u2000-\u200a\u3000]+(?=[\w-]+:|- )/m.exec(text);
  if (!wide) return false;
  const indent = at.source.place(at.start + wide.index, at.start + wide.index + wide[0].length);
  findings.report('bad-yaml', indent, 'This line is indented with a wide space, which YAML does not count.', {
    hint: 'Indent with plain spaces, two for each level.',
  });
  return true;
}

export function hasTabs(at: Place, text: string, findings: Findings): boolean {
  const tab = /^ *\t[ \t]*/m.exec(text);
  if (!tab) return false;
  const start = at.start + tab.index;
  const spaced = text.slice(tab.index).replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '  '));
  findings.report(
    'tab-indent',
    at.source.place(start, start + tab[0].length),
    'YAML cannot be indented with a tab.',
    {
      hint: 'Indent with spaces, two for each level.',
      fix: {
        title: 'Replace the tabs with spaces',
        at: at.source.place(start, at.start + text.length),
        text: spaced,
      },
    },
  );
  return true;
}

export function isFenced(at: Place, text: string, findings: Findings): boolean {
  const fence = /^```.*/m.exec(text);
  if (!fence) return false;
  findings.report(
    'bad-yaml',
    at.source.lineAt(at.start + fence.index),
    'These keys take no ``` round them.',
    {
      hint: 'Only the keys of a card stand in a fence. Remove the lines that start with ```.',
    },
  );
  return true;
}
