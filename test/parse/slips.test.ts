// Each common slip gives one finding: with its own words, at the right place, and with a fix that works.
import { describe, expect, test } from 'vitest';
import { within } from '../apps/cli/samples.js';
import { findingsIn, fixed, HALL, withCards, withKeys, withSettings } from '../support/compiling.js';
import { card, PLAIN_CASE } from '../support/sources.js';

/** A row is: what is typed, the code, the text that is marked, and words of the message or hint. */
function slips(title, filesFor, rows) {
  describe(title, () => {
    test.each(rows)('%j', (typed, code, marked, words) => {
      const files = filesFor(typed);
      const findings = findingsIn(files);
      expect(findings).toMatchObject([{ code, marked }]);
      const [{ message, hint, fix }] = findings;
      expect(`${message} ${hint}`).toContain(words);
      expect(hint).toBeTruthy();
      if (fix) expect(findingsIn(fixed(files, fix))).toEqual([]);
    });
  });
}

const FOUND = card('Old lamp', 'kind: object\nlearn: [key, alarm]');
const amidNames = (keys) => withCards(card('The desk', keys) + FOUND);

slips('in YAML', amidNames, [
  ['data: !date 1888', 'unsupported-yaml', '!date 1888', 'a tag'],
  ['data:\n  - !date 1888', 'unsupported-yaml', '!date 1888', 'a tag'],
  ['data:\n  if: [!x]', 'unsupported-yaml', '!x]', 'a tag'],
  ['requires:\n  - !key', 'bad-condition', '!', '"not"'],
  ['front: Exhibit 2: the desk', 'needs-quotes', 'Exhibit 2: the desk', 'colon'],
  ['front: #3', 'needs-quotes', '#3', 'comment'],
  ['front: Room #3', 'cut-comment', '#3', '"Room #3"'],
  ['front: "No," she said', 'needs-quotes', '"No," she said', 'second quote'],
  ["front: 'It's late'", 'needs-quotes', "'It's late'", 'second quote'],
  ['front: *Locked*', 'needs-quotes', '*Locked*', '"*"'],
  ['front: "C:\\docs"', 'needs-quotes', '"C:\\docs"', 'backslash'],
  ['front: "Open\nand shut"', 'bad-yaml', '"Open', 'never closed'],
  ['front: |\nNot indented.\nNor this.', 'bad-yaml', '|', 'further than their key'],
  ['front:\nNot indented', 'bad-yaml', 'Not indented', 'indent it'],
  ['learn:ink', 'bad-yaml', 'learn:ink', 'a colon and then a space'],
  ['learn：ink', 'bad-yaml', 'learn：ink', 'a colon and then a space'],
  ['learn: ink\n  emotion: calm', 'bad-yaml', 'emotion: calm', 'line it up'],
  ['take: [Old lamp', 'bad-yaml', '[Old lamp', 'never closed'],
  ['take:\n  * Old lamp\n  * The hall', 'bad-yaml', '* Old lamp', 'dash'],
  ['gain: discs: 1', 'bad-yaml', 'discs: 1', 'one line'],
  ['gain:\n\tdiscs: 1', 'tab-indent', '\t', 'spaces'],
  ['gain:\n\u3000discs: 1', 'bad-yaml', '\u3000', 'wide space'],
  ['gain:\ndiscs: 1', 'empty-value', 'gain:', 'indent'],
  ['learn: ink\nLearn: pen', 'repeated-key', 'Learn', 'cards.md:12'],
  ['learn: &clues ink', 'unsupported-yaml', '&clues ink', 'an anchor'],
  ['learn: *clues', 'unsupported-yaml', '*clues', 'an alias'],
  ['learn: !!str ink', 'unsupported-yaml', '!!str ink', 'a tag'],
]);

slips('in keys and values', amidNames, [
  ['lern: ink', 'unknown-key', 'lern', '"learn"'],
  ['needs: key', 'unknown-key', 'needs', '"requires"'],
  ['learn\u200b: ink', 'unknown-key', 'learn\u200b', '<U+200B>'],
  ['deck: one', 'bad-value', 'one', 'digits'],
  ['deck: Deck 1', 'bad-value', 'Deck 1', '"1"'],
  ['deck: 1.2', 'bad-value', '1.2', 'number: 1.2'],
  ['kind: objet', 'bad-value', 'objet', '"object"'],
  ['essential: yes', 'bad-value', 'yes', '"true"'],
  ['gain: 2 discs', 'bad-value', '2 discs', 'discs: 2'],
  ['cost: 1', 'misused-key', '1', 'actions'],
  ['take: Old lamb', 'unknown-name', 'Old lamb', '"Old lamp"'],
  ['take: Old lamp, The hall', 'unknown-name', 'Old lamp, The hall', 'list'],
  ['take: key', 'wrong-target', 'key', '"learn"'],
  ['take: 1.1', 'unknown-name', '1.1', 'pins'],
  ['open: Deck 1', 'unknown-name', 'Deck 1', '"1"'],
  ['learn: ink, pen', 'doubtful-name', 'ink, pen', 'list'],
  ['learn:\n  ink\n  pen', 'doubtful-name', 'ink', 'list'],
  ['choose: Old lamp', 'bad-value', 'Old lamp', 'two or more'],
  ['choose: [Old lamp, old-lamp]', 'ignored-key', 'old-lamp', 'twice'],
  ['id: key', 'duplicate-name', 'key', 'cards.md:12'],
  ['number: 1.3', 'bad-number', '1.3', 'gap'],
  ['branches:\n  - if: key\n  - take: Old lamp', 'missing-key', 'take', 'dash'],
  ['branches:\n  - if: key\n    learn: a\n  - else:\n      learn: b', 'missing-key', 'else', 'dash'],
]);

slips('in a condition', (typed) => amidNames(`requires: ${typed}`), [
  ['!alarm', 'bad-condition', '!', '"not"'],
  ['key and !alarm', 'bad-condition', '!', '"not"'],
  ['key && alarm', 'bad-condition', '&&', '"and"'],
  ['key||alarm', 'bad-condition', '||', '"or"'],
  ['key AND alarm', 'bad-condition', 'AND', 'lower case'],
  ['Not alarm', 'bad-condition', 'Not', 'lower case'],
  ['key, alarm', 'bad-condition', ',', '"and" or "or"'],
  ['(key or alarm', 'bad-condition', '(', 'never closed'],
  ['key and', 'bad-condition', 'and', 'stops after'],
  ['old lamp and key', 'bad-condition', 'old lamp', '"old-lamp"'],
  ['3 of (key, alarm)', 'bad-condition', '3', 'never holds'],
  ['"key or alram"', 'unknown-name', 'alram', '"alarm"'],
  ['none', 'unknown-name', 'none', 'leave the key out'],
]);

const KEYS = '```yaml\nlearn: ink\n```';
/** It needs what the slip hides, which must not be a second error. */
const USER = card('The note', 'requires: ink');

slips('that hide keys', (typed) => withCards(`${typed}\n\n${USER}`), [
  ['## Desk\n\n```yaml\nlearn: ink\n\nText.', 'unclosed-fence', '```yaml', 'never closed'],
  ['## Desk\n\n```yaml\nlearn: ink\n\nText.\n\n## Pen\n\n```\nA\n```', 'unclosed-fence', '```yaml', '```'],
  ['## Desk\n\n```yaml learn: ink\n```', 'misplaced-keys', '```yaml learn: ink', 'next line'],
  [`## Desk\n\nText.\n\n${KEYS}`, 'misplaced-keys', '```yaml', 'before its text'],
  [`### Desk\n\n${KEYS}`, 'misplaced-keys', '```yaml', '"### Desk"'],
  [`##Desk\n\n${KEYS}`, 'misplaced-keys', '```yaml', 'a space'],
  ['## Desk\n\n---\nlearn: ink\n---', 'underlined-heading', '---', 'yaml block'],
  [`## Desk\n\n<!-- Later.\n\n${KEYS}`, 'unclosed-comment', '<!--', '-->'],
  [`<<<<<<< HEAD\n## Desk\n\n${KEYS}\n=======\n>>>>>>> b`, 'merge-conflict', '<<<<<<< HEAD', 'Keep one'],
]);

slips('in the text of a card', (typed) => withCards(`## The desk\n\n${typed}\n`), [
  ['It is dark.\n---\nA clock strikes.', 'underlined-heading', '---', 'blank line'],
  ['learn: ink', 'keys-as-text', 'learn: ink', '```yaml'],
  ['```\nfront: A desk\n```', 'keys-as-text', '```', '```yaml'],
  ["'''yaml\nlearn: ink\n'''", 'keys-as-text', "'''yaml", 'backticks'],
  ['It is dark.\n\n- learn: ink', 'keys-as-text', '- learn: ink', 'under the title'],
  ['##\u3000The lamp', 'title-as-text', '##\u3000The lamp', 'plain space'],
  ['Dark. <!— He lied. —>', 'note-as-text', '<!—', '<!--'],
  ['Dark. %% He lied. %%', 'note-as-text', '%%', '<!--'],
  ['See [[The hal]].', 'unknown-name', 'The hal', '"The hall"'],
  ['See [[The hall].', 'unclosed-mention', '[[The hall]', ']]'],
  ['![[map.png]]', 'missing-picture', 'map.png', 'path'],
  ['Size.[^1]', 'markup-as-text', '[^1]', 'footnote'],
  ['Size.[^1]\n\n[^1]: Glue.', 'markup-as-text', '[^1]', 'footnote'],
  ['Size.^[A glue.]', 'markup-as-text', '^[A glue.]', 'footnote'],
  ['It is ==wet==.', 'markup-as-text', '==wet==', 'highlight'],
  ['It is <u>wet</u>.', 'markup-as-text', '<u>', 'HTML'],
  ['It is **wet **ink.', 'markup-as-text', '**wet **', 'bold'],
  ['| a | b |\n| --- |', 'markup-as-text', '| --- |', 'table'],
  ['![A plan][nowhere]', 'markup-as-text', '![A plan][nowhere]', 'label'],
  ['See \\[\\[The hall\\]\\].', 'escaped-mention', '\\[\\[The hall\\]\\]', 'Backslashes'],
  ['\\`\\`\\`yaml\ncost: 1\n\\`\\`\\`', 'keys-as-text', '\\`\\`\\`yaml', 'backslashes'],
  ['Go back to card 1.1.', 'typed-number', '1.1', '[[The hall]]'],
  ['Dark.\n\n##\n\nCold.', 'empty-title', '##', 'no title'],
  ['Dark.\n\u200b## The cellar', 'title-as-text', '\u200b## The cellar', 'U+200B'],
  ['\u2060## The cellar\n\n```yaml\nkind: clue\n```', 'misplaced-keys', '```yaml', 'U+2060'],
  ['كتب "Astra".', 'missing-language', 'كتب', 'language: ar'],
  ['[Run](javascript:x)', 'dropped-link', '[Run](javascript:x)', 'https://'],
]);

slips('at the top of a card file', (typed) => ({ 'cards.md': `${typed}\n\n${HALL}` }), [
  ['---\nkind: clue', 'unclosed-front-matter', '---', 'never closed'],
  ['# Notes\n\n---\nkind: clue\n---', 'underlined-heading', '---', 'very top'],
  ['```yaml\nkind: clue\n```', 'keys-as-text', '```yaml', 'defaults'],
  ['—\nkind: clue\n—', 'keys-as-text', '—', 'three hyphens'],
  ['---\nid: hall\n---', 'misused-key', 'id', 'each card'],
  ['---\nnotes: grim\n---', 'unknown-key', 'notes', '"data"'],
  ['\\---\ndeck: 1\n\\---', 'keys-as-text', '\\---', 'backslashes'],
]);

const QUESTION = 'ask: Who?\n    answer: Ada\n    evidence: the-hall';

slips('in case.yaml', withSettings, [
  ['colour: #1f5f99', 'needs-quotes', '#1f5f99', 'comment'],
  ['colour: naavy', 'bad-value', 'naavy', '"navy"'],
  ['minutes: 60 min', 'bad-value', '60 min', '"60"'],
  ['hours: 8am to 1pm', 'bad-time', '8am to 1pm', '8 to 13'],
  ['ratings:\n  - { points: 0, text: Bad luck, detective }', 'split-text', 'Bad luck, detective', 'comma'],
  ['locations:\ninn:\n  title: Inn\nmill:\n  title: Mill', 'empty-value', 'locations:', 'indent'],
  ['locations:\n  inn:\n  title: Inn\n  district: Quay', 'empty-value', 'inn:', 'indent'],
  ['locations:\n  - inn:\n      title: Inn', 'bad-value', '- inn:', 'Leave out the dashes'],
  ['questions:\n  - ask: Who?\n  - answer: Ada\n  - evidence: the-hall', 'missing-key', 'answer', 'dash'],
  [`questions:\n  - ${QUESTION}\n    ${QUESTION}`, 'repeated-key', 'ask', 'dash'],
  ['board:\nTown: [Quay]\n  Fields: [Marsh]', 'bad-yaml', 'Fields: [Marsh]', 'the one above too'],
  [
    'questions:\n  - ask: Who?\n    answer: Ada\nevidence: the-hall',
    'unknown-key',
    'evidence',
    '"questions"',
  ],
  ['questions:\n  - ask: Who?', 'missing-key', 'ask', '"answer" and "evidence"'],
]);

slips('of a whole case.yaml', (typed) => ({ 'case.yaml': typed, 'cards.md': HALL }), [
  ['', 'missing-key', '', '"format", "id" and "title"'],
  ['format: 2\nsuspects: [', 'newer-format', '2', 'newer'],
  [`\`\`\`yaml\n${PLAIN_CASE}\`\`\``, 'bad-yaml', '```yaml', 'Remove the lines'],
  [`${PLAIN_CASE}---\nactions: 2`, 'bad-yaml', '---', 'in two'],
]);

slips(
  'in the name of a picture',
  (path) => ({ ...withKeys(`image: ${path}`), 'art/desk.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>' }),
  [
    ['art/Desk.svg', 'missing-picture', 'art/Desk.svg', 'letter case'],
    ['desk.svg', 'missing-picture', 'desk.svg', '"art/desk.svg"'],
    ['C:\\art\\desk.svg', 'outside-path', 'C:\\art\\desk.svg', 'Copy it'],
  ],
);

test.each([
  'Time: just after nine.',
  'There was only one thing left to\nlearn: who had rung.',
  'The sign says:\n\n```text\ncost: 2 shillings\n```',
  'It was 50%% off.',
  'Run![[The hall]]',
  'Go to [[The\nhall]]',
])('%j is no slip', (text) => {
  expect(findingsIn(withCards(card('The desk', '', text)))).toEqual([]);
});

test('a slip on a person is not reported again in the later cases that name them', () => {
  const findings = findingsIn({
    'pack.yaml': 'format: 1\nid: box\ntitle: Box\ncases: [one, two]\n',
    ...within('one', withCards(card('Ada', 'kind: preson'))),
    'two/case.yaml': PLAIN_CASE.replace('example', 'sequel'),
    'two/cards.md': card('The hall', 'deck: 1', 'Here is [[Ada]].'),
  });
  expect(findings).toMatchObject([{ code: 'bad-value', marked: 'preson' }]);
});

test('three mistakes in three files give three errors, and nothing that follows from them', () => {
  const findings = findingsIn({
    'case.yaml': `${PLAIN_CASE}intro: Dear all: hello\n`,
    '1.md': HALL + card('The desk', 'lern: ink'),
    '2.md': `## The pen\n\n\`\`\`yaml\nlearn: nib\n\n${card('The note', 'requires: ink and nib and the-pen')}`,
  });
  expect(findings.map(({ file, line, code }) => `${file}:${line} ${code}`)).toEqual([
    'case.yaml:6 needs-quotes',
    '1.md:12 unknown-key',
    '2.md:3 unclosed-fence',
  ]);
});
