// The text of docs/diagnostics.md, made from the catalogue.
import { COMMAND_ENTRIES } from '../../src/diagnostics/catalogue/command.js';
import { TABLE_ENTRIES } from '../../src/diagnostics/catalogue/lints.js';
import { PRINT_ENTRIES } from '../../src/diagnostics/catalogue/print.js';
import { PROOF_ENTRIES } from '../../src/diagnostics/catalogue/proof.js';
import { SHEET_ENTRIES } from '../../src/diagnostics/catalogue/sheet.js';
import { CASE_ENTRIES } from '../../src/diagnostics/catalogue/source-case.js';
import { FILE_ENTRIES } from '../../src/diagnostics/catalogue/source-files.js';
import { MARKDOWN_ENTRIES } from '../../src/diagnostics/catalogue/source-markdown.js';
import { TRANSLATION_ENTRIES } from '../../src/diagnostics/catalogue/source-translation.js';
import { YAML_ENTRIES } from '../../src/diagnostics/catalogue/source-yaml.js';

const GROUPS = Object.entries({
  'Files and pictures': FILE_ENTRIES,
  'Keys and values': YAML_ENTRIES,
  Markdown: MARKDOWN_ENTRIES,
  'Names and rules': CASE_ENTRIES,
  'The proof': PROOF_ENTRIES,
  'At the table': TABLE_ENTRIES,
  Printing: PRINT_ENTRIES,
  Translations: TRANSLATION_ENTRIES,
  Spreadsheets: SHEET_ENTRIES,
  'The command': COMMAND_ENTRIES,
});
const LANGUAGES = { md: 'markdown', yaml: 'yaml', yml: 'yaml', svg: 'xml', po: 'po', csv: 'csv' };
const LONGEST_LINE = 110;

const INTRODUCTION = `<!-- Made from src/diagnostics/catalogue by "npm run reference". Edit the catalogue, not this page. -->

# Diagnostics

Every finding ends with its code in brackets, such as \`[unknown-name]\`. Codes are permanent.

| Severity | Fails \`check\` | Silenced by [\`allow\`](format.md#allowing-a-warning) |
| --- | --- | --- |
| Error | Always | Never |
| Warning | With \`--strict\` | Yes |
| Note | Never | Yes |

Each example below raises its code. Where it has no \`case.yaml\` or \`pack.yaml\`, it is checked beside a
plain \`case.yaml\` that opens deck 1.`;

export function referencePage() {
  const sections = GROUPS.flatMap(([title, entries]) => [
    `## ${title}`,
    ...Object.entries(entries).flatMap(([code, entry]) => entryText(code, entry)),
  ]);
  return `${[INTRODUCTION, index(), ...sections].join('\n\n')}\n`;
}

function index() {
  const rows = GROUPS.map(([title, entries]) => {
    const links = Object.keys(entries).map((code) => `[\`${code}\`](#${code})`);
    return `| ${title} | ${links.join(', ')} |`;
  });
  return ['| About | Codes |', '| --- | --- |', ...rows].join('\n');
}

function entryText(code, { severity, explanation, example }) {
  const { files, links = {}, encoding, command } = example;
  return [
    `### ${code}`,
    `**${severity[0].toUpperCase()}${severity.slice(1)}.** ${explanation}`,
    '<details><summary>Example</summary>',
    ...Object.entries(files).flatMap(([path, text]) => [
      `\`${path}\`${encoding ? `, saved as ${encoding}` : ''}`,
      fenced(text, LANGUAGES[path.split('.').pop()] ?? 'text'),
    ]),
    ...Object.entries(links).map(([path, target]) => `\`${path}\` is a symbolic link to \`${target}\`.`),
    ...(command ? [`Run \`casewright ${command.join(' ')}\`.`] : []),
    '</details>',
  ];
}

function fenced(text, language) {
  const cut = (line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)} …` : line);
  // Git and editors would take the markers of an example for a real conflict, but not when they are indented.
  const margin = /^<{7}/m.test(text) ? ' ' : '';
  const fence = text.includes('```') ? '````' : '```';
  const lines = [fence + language, ...text.trimEnd().split('\n').map(cut), fence];
  return lines.map((line) => (line === '' ? line : margin + line)).join('\n');
}
