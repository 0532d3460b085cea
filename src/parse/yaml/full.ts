// Reads any YAML with the yaml library, in its failsafe schema, where every scalar is text.
import type { Document, ParsedNode, YAMLError, YAMLMap } from 'yaml';
import { type Findings, quote } from '../findings.js';
import { loadYaml } from '../generated/libraries.js';
import { LIMITS, reportLimit } from '../limits.js';
import { firstLineOf, type Place, textAt, whereIs } from '../source.js';
import { hasWideIndent } from './layout.js';
import { BROKEN_MARK, inQuotes, mendSlips, reportFeature, unmask } from './slips.js';
import {
  type Broken,
  brokenAt,
  type Mapping,
  mappingAt,
  type Scalar,
  scalarAt,
  type Value,
} from './value.js';

/** Undefined if an error left nothing to go on. */
export function parseAnyYaml(at: Place, findings: Findings): Mapping | undefined {
  const text = textAt(at).replace(/\n---\n*$/, '\n');
  if (hasWideIndent(at, text, findings)) return undefined;
  let document = parseDocument(text);
  let mended = { text, incomplete: false };
  if (!isSound(document) || loadYaml().isScalar(document.contents)) {
    const masked = mendSlips(at, text, findings, (entry) => isSound(parseDocument(entry)));
    if (!masked) return undefined;
    mended = masked;
    document = parseDocument(mended.text);
  }
  const { incomplete } = mended;
  const [error] = document.errors;
  if (error) {
    if (!incomplete) reportSyntax(error, at, findings);
    return undefined;
  }
  const { contents } = document;
  if (!contents || contents.range[0] === contents.range[1]) return mappingAt(at, incomplete);
  const value = new Converter(at, findings, incomplete, mended.text).value(contents, 1);
  if (value.type === 'mapping') return value;
  if (value.type !== 'broken') {
    findings.report(
      'bad-yaml',
      firstLineOf(value),
      'Keys are expected here, each as "key: value" on a line.',
      {
        hint:
          value.type === 'list'
            ? 'Remove the dash or bracket before the keys.'
            : 'Start the line with a key.',
      },
    );
  }
  return undefined;
}

function parseDocument(text: string): Document.Parsed {
  return loadYaml().parseDocument(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
}

function isSound(document: Document.Parsed): boolean {
  const { visit, isAlias } = loadYaml();
  let sound = document.errors.length === 0;
  if (!sound) return false;
  visit(document, {
    Node(_, node) {
      if (isAlias(node) || node.anchor || node.tag) sound = false;
    },
  });
  return sound;
}

function reportSyntax(error: YAMLError, at: Place, findings: Findings): void {
  const offset = Math.min(at.start + error.pos[0], Math.max(at.start, at.end - 1));
  const line = at.source.lineAt(offset);
  if (error.code === 'MULTIPLE_DOCS') {
    findings.report('bad-yaml', line, 'A line of "---" or "..." cuts these keys in two.', {
      hint: 'Remove it.',
    });
    return;
  }
  findings.report('bad-yaml', line, 'This line does not fit with the lines above it.', {
    hint: 'Check its indentation: keys that belong together start in the same column, and so do the dashes of a list.',
  });
}

class Converter {
  private readonly yaml = loadYaml();

  constructor(
    private readonly whole: Place,
    private readonly findings: Findings,
    private readonly incomplete: boolean,
    /** The text that was parsed, in which lines with a slip are blank. */
    private readonly masked: string,
  ) {}

  value(node: ParsedNode, depth: number): Value {
    const at = this.placeOf(node);
    if (this.yaml.isAlias(node) || node.anchor || node.tag) {
      const sign = this.yaml.isAlias(node) ? '*' : node.tag ? '!' : '&';
      const start = this.whole.source.text.lastIndexOf(sign, at.start);
      reportFeature(firstLineOf(at.source.place(start, at.end)), undefined, this.findings);
      return this.giveUp(at);
    }
    if (this.yaml.isScalar(node)) {
      const text = String(node.value ?? '');
      if (text === BROKEN_MARK) return brokenAt(at);
      return text === '' && node.type === 'PLAIN'
        ? this.empty(at)
        : scalarAt(at, unmask(text), node.type === 'PLAIN');
    }
    if (depth > LIMITS.yamlNesting.most) {
      reportLimit(this.findings, 'yamlNesting', at);
      return this.giveUp(at);
    }
    if (this.yaml.isMap(node)) return this.mapping(node, depth);
    const items = node.items.map((item) => this.value(item, depth + 1));
    return { ...at, end: node.flow ? at.end : (items.at(-1)?.end ?? at.end), type: 'list', items };
  }

  private mapping(node: YAMLMap.Parsed, depth: number): Value {
    const mapping = mappingAt(this.placeOf(node), this.incomplete);
    let last: Value | undefined;
    let split = false;
    let repeating = false;
    for (const pair of node.items) {
      const key = this.value(pair.key, depth + 1);
      if (key.type !== 'scalar') {
        if (key.type !== 'broken') this.reportOddKey(key);
        mapping.incomplete = true;
      } else if (pair.value) {
        last = this.value(pair.value, depth + 1);
        // Without the dash that starts the next item of a list, every key of that item is a repeat.
        const isRepeat = mapping.entries.has(key.text);
        if (isRepeat && repeating) this.findings.skip(last);
        else addEntry(mapping, key, last, this.findings);
        repeating = isRepeat;
        if (!node.flow) mapping.end = last.end;
        split = false;
      } else {
        if (!split) this.reportLoneKey(key, last);
        mapping.incomplete = split = true;
        if (last?.type === 'scalar') Object.assign(last, this.giveUp(last));
      }
    }
    if (mapping.incomplete && !this.incomplete) this.findings.skip(mapping);
    return mapping;
  }

  private reportOddKey(key: Value): void {
    this.findings.report('needs-quotes', firstLineOf(key), 'YAML reads this key as a list or as more keys.', {
      hint: 'Put it in straight double quotes.',
    });
  }

  /** In `{ text: Well done, detective }` the comma ends the text, and what follows becomes a key. */
  private reportLoneKey(key: Scalar, before: Value | undefined): void {
    if (before?.type !== 'scalar' || !before.plain) {
      this.findings.report('empty-value', key, `${quote(key.text)} has no value.`, {
        hint: 'Inside { }, write "key: value" with a space after the colon. If this is text, put all of it in quotes.',
      });
      return;
    }
    const { source } = key;
    const rest = /^(?:,[^,:{}\n]*(?=[,}\n]))*/.exec(source.text.slice(key.end, key.end + 1000))?.[0] ?? '';
    const whole = source.place(before.start, key.end + rest.trimEnd().length);
    const text = inQuotes(textAt(whole));
    this.findings.report(
      'split-text',
      whole,
      `Inside { }, the comma ends this text before ${quote(key.text)}.`,
      {
        hint: `Put the text in quotes: ${text}`,
        fix: { title: 'Put the text in quotes', text },
      },
    );
  }

  private empty(at: Place): Value {
    const line = at.source.lineAt(at.start);
    if (this.isAboveSlip(line)) return this.giveUp(line);
    const comment = /(?<=^|\s)#\S.*/.exec(textAt(line));
    if (comment) {
      const text = inQuotes(comment[0]);
      const cut = at.source.place(line.start + comment.index, line.end);
      this.findings.report(
        'needs-quotes',
        cut,
        'YAML takes "#" for the start of a comment, so this value is empty.',
        {
          hint: `Put it in quotes: ${text}`,
          fix: { title: 'Put the value in quotes', text },
        },
      );
    } else {
      const typed = textAt(line).trimStart();
      const shown = at.source.place(line.end - typed.length, line.end);
      this.findings.report('empty-value', shown, `A value is missing in ${quote(typed)}.`, {
        hint: 'Write the value, indent the lines that belong under it, or remove the line.',
      });
    }
    return { ...this.giveUp(line), empty: !comment };
  }

  /** Whether the next line has an error of its own, and may have been meant as this value. */
  private isAboveSlip(line: Place): boolean {
    const next = line.source.lineAt(Math.min(line.end + 1, this.whole.end));
    const parsed = this.masked.slice(next.start - this.whole.start, next.end - this.whole.start);
    return this.incomplete && parsed.trim() === '' && textAt(next) !== '';
  }

  private giveUp(at: Place): Broken {
    this.findings.skip(at);
    return brokenAt(at);
  }

  /** The library counts the blank space after a block as part of it. */
  private placeOf({ range }: ParsedNode): Place {
    const { source, start } = this.whole;
    let end = start + range[1];
    while (end > start + range[0] && /[ \t\n]/.test(source.text.charAt(end - 1))) end--;
    return source.place(start + range[0], end);
  }
}

/** Adds an entry under `name`, unless the mapping has one already. */
export function addEntry(
  mapping: Mapping,
  key: Scalar,
  value: Value,
  findings: Findings,
  name = key.text,
): void {
  const first = mapping.entries.get(name);
  if (!first) {
    mapping.entries.set(name, { key, value });
    return;
  }
  findings.report(
    'repeated-key',
    key,
    `The key ${quote(name)} is repeated: it is also at ${whereIs(first.key)}.`,
    {
      hint: 'Keep one of them. To give several values, write a list under one key, each item after a dash.',
      related: { at: first.key, message: 'It is first written here.' },
    },
  );
  findings.skip(first.value);
  findings.skip(value);
  first.value = brokenAt(first.value);
}
