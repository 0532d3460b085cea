// The one place where YAML becomes values.
import type { Findings } from '../findings.js';
import { LIMITS, reportLimit } from '../limits.js';
import { type Place, textAt } from '../source.js';
import { parseAnyYaml } from './full.js';
import { parsePlainYaml } from './plain.js';
import { type Mapping, mappingAt } from './value.js';

/** The keys written at a place. Whatever has an error is reported, and left out or marked as broken. */
export function parseYaml(at: Place, findings: Findings): Mapping {
  const isShort = at.end - at.start <= LIMITS.yamlLength.most;
  if (!isShort) reportLimit(findings, 'yamlLength', at);
  const keys = isShort && (parsePlainYaml(at) ?? (isShallow(at, findings) && parseAnyYaml(at, findings)));
  if (keys) return keys;
  findings.skip(at);
  return mappingAt(at, true);
}

function isShallow(at: Place, findings: Findings): boolean {
  const tooDeep = findDeepNesting(textAt(at));
  if (tooDeep !== undefined) reportLimit(findings, 'yamlNesting', at.source.lineAt(at.start + tooDeep));
  return tooDeep === undefined;
}

/** A rough count that protects the parser's stack. The exact depth is tested on what it returns. */
function findDeepNesting(text: string): number | undefined {
  const most = LIMITS.yamlNesting.most * 4;
  const indents: number[] = [];
  let brackets = 0;
  for (const { 0: token, index } of text.matchAll(/[[\]{}]|^ *(?:[-?:] +)*(?=\S)/gm)) {
    if (token === '[' || token === '{') brackets++;
    else if (token === ']' || token === '}') brackets = Math.max(0, brackets - 1);
    else {
      while ((indents.at(-1) ?? -1) >= token.length) indents.pop();
      indents.push(token.length);
    }
    if (brackets + indents.length + token.replaceAll(' ', '').length > most) return index;
  }
  return undefined;
}
