import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { Findings } from '../../src/parse/findings.js';
import { parsePlainMarkdown } from '../../src/parse/markdown/plain.js';
import { parseAnyMarkdown } from '../../src/parse/markdown/remark.js';
import { Source } from '../../src/parse/source.js';
import { parseAnyYaml } from '../../src/parse/yaml/full.js';
import { parsePlainYaml } from '../../src/parse/yaml/plain.js';
import { oneOf, runs } from '../support/seeds.js';

const joined = (piece, glue, maxLength) =>
  fc.array(piece, { minLength: 1, maxLength }).map((all) => all.join(glue));
const mostly = (usual, odd, weight = 12) => fc.oneof({ arbitrary: usual, weight }, odd);

/** Well-formed text, and the same with a few characters put in or taken out anywhere. */
function roughened(text, noise) {
  const edit = fc.tuple(fc.nat(), fc.nat(2), noise);
  return fc.tuple(text, fc.array(edit, { maxLength: 2 })).map(([whole, edits]) =>
    edits.reduce((result, [place, cut, insert]) => {
      const at = place % (result.length + 1);
      return result.slice(0, at) + insert + result.slice(at + cut);
    }, whole),
  );
}

const signs = oneOf(
  '',
  '',
  ...'\n\n   \t*_[]()\\`<>&!#-+=~.:,"\'|{}?%@1é—“”€。\u2003\u2028😀',
  '\n\n',
  '&amp;',
  '**',
  '~~',
  '\n|-|',
  '\n:-',
  '\u00a0',
  ': ',
  '- ',
);

function markdownShape(node) {
  const { type, value, depth, lang, ordered, children, position } = node;
  const offsets = [position.start.offset, position.end.offset];
  return { type, value, depth, lang, ordered, offsets, children: children?.map(markdownShape) };
}

test('the short cut for Markdown gives what remark gives', () => {
  const word = oneOf(
    'lamp',
    'Zoë',
    '8:00',
    'it’s',
    'so.',
    '(yes)',
    '“no”',
    'a&b',
    'ключ',
    '钥匙',
    '12',
    'Oh!',
  );
  const phrase = joined(word, ' ', 2);
  const marked = (inner) =>
    fc.tuple(oneOf('*', '**', '_', '__'), inner).map(([marks, text]) => marks + text + marks);
  const inline = fc.oneof(
    phrase,
    phrase,
    marked(phrase),
    marked(marked(word).map((text) => `a ${text} b`)),
    oneOf('[[lamp]]', '[[a b|the *c*]]', '[[a\nb]]', '*[[lamp]]*,', '*No.*,', '(**so.**)', '“_(a)_”', '3.20'),
  );
  const line = joined(inline, ' ', 3);
  const lines = (glue) =>
    fc
      .tuple(oneOf('', '', '\\'), fc.array(line, { minLength: 1, maxLength: 3 }))
      .map(([end, all]) => all.join(end + glue));
  const block = fc.oneof(
    lines('\n'),
    line.map((text) => `## ${text}`),
    lines('\n> ').map((text) => `> ${text}`),
    joined(
      lines('\n  ').map((text) => `- ${text}`),
      '\n',
      2,
    ),
    oneOf('---', '```yaml\na: b\n\n## c\n```', '```\n\n```', '### Note'),
  );
  const text = fc.tuple(joined(block, '\n\n', 3), oneOf('', '\n', '\n\n')).map((parts) => parts.join(''));
  let taken = 0;
  fc.assert(
    fc.property(roughened(text, signs), mostly(oneOf('blocks'), oneOf('line'), 4), (markdown, flavour) => {
      const quick = parsePlainMarkdown(markdown, flavour);
      if (!quick) return;
      taken++;
      expect(quick.map(markdownShape)).toEqual(parseAnyMarkdown(markdown, flavour).map(markdownShape));
    }),
    runs(2000),
  );
  expect(taken).toBeGreaterThan(300);
});

function yamlShape({ source: _, items, entries, ...rest }) {
  const pairs =
    entries && [...entries].map(([name, { key, value }]) => [name, yamlShape(key), yamlShape(value)]);
  return { ...rest, items: items?.map(yamlShape), pairs };
}

test('the short cut for YAML gives what the yaml library gives', () => {
  const key = oneOf('learn', 'if', 'Old Town', '2', 'zoë', 'a-b', "it's", 'constructor');
  const word = oneOf('lamp', '2.10', '8:00', '-1', 'no', 'a#b', '(a,', 'b)', '“x”', "it's", '[[a]]', 'Who?');
  const text = mostly(joined(word, ' ', 4), joined(joined(word, ' ', 9), '\n', 3), 4);
  const { value } = fc.letrec((again) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      text,
      fc.array(again('value'), { minLength: 1, maxLength: 3 }),
      fc.dictionary(key, again('value'), { minKeys: 1, maxKeys: 3 }),
    ),
  }));
  const style = fc.record({
    indent: oneOf(2, 4),
    indentSeq: fc.boolean(),
    lineWidth: oneOf(0, 40),
    blockQuote: oneOf('literal', 'folded'),
    defaultKeyType: oneOf('PLAIN'),
    defaultStringType: oneOf('PLAIN', 'PLAIN', 'QUOTE_SINGLE', 'BLOCK_FOLDED'),
    schema: oneOf('failsafe'),
  });
  const extra = oneOf(
    '',
    '',
    '# note\n',
    '\n',
    'x: [a, "b", [c]] # note\n',
    'y: { p: q r, s: [1] }\n',
    'z: # note\n  - a\n  # b\n',
    'w: >\n  a\n  # b\n\n  c\n# d\n',
  );
  const yaml = fc
    .tuple(extra, fc.dictionary(key, value, { minKeys: 1, maxKeys: 3 }), style, extra)
    .map(([before, keys, options, after]) => before + stringify(keys, options) + after);
  let taken = 0;
  fc.assert(
    fc.property(roughened(yaml, signs), (typed) => {
      const source = new Source('case.yaml', `..\n${typed}`);
      const place = source.place(3, source.text.length);
      const quick = parsePlainYaml(place);
      if (!quick) return;
      taken++;
      const findings = new Findings();
      const full = parseAnyYaml(place, findings);
      expect(findings.diagnostics).toEqual([]);
      expect(yamlShape(quick)).toEqual(yamlShape(full));
    }),
    runs(2000),
  );
  expect(taken).toBeGreaterThan(300);
});
