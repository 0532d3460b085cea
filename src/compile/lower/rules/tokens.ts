// Tokens: declaring them, and the amounts under `pay`, `gain` and `lose`.
import type { Token, Tokens } from '../../../model/bundle.js';
import { type Findings, quote } from '../../../parse/findings.js';
import { composed, fold, unwrap } from '../../../parse/names.js';
import { didYouMean, nearest } from '../../../parse/nearest.js';
import { whereIs } from '../../../parse/source.js';
import type { Mapping, Scalar } from '../../../parse/yaml/value.js';
import { placeOfId, readId } from '../../names/declare.js';
import { type Names, referenceIn } from '../../names/names.js';
import { entriesIn, isUnsure, mappingIn, numberIn, placeOfKey, stringIn } from '../../schema/fields.js';

interface Scope {
  settings: Mapping;
  names: Names;
  findings: Findings;
}

const TAKEN_NAMES = new Map([
  ['hour', 'in a comparison it is the clock'],
  ['discs', 'those are the action discs'],
]);

export function declareTokens({ settings, names, findings }: Scope): Token[] {
  return entriesIn(settings, 'tokens').flatMap(({ key, value }) => {
    const id = readId(key, findings);
    if (id === undefined) return [];
    if (TAKEN_NAMES.has(id)) {
      const message = `A token cannot be called "${id}": ${TAKEN_NAMES.get(id)}.`;
      findings.report('bad-name', key, message, {
        hint: 'Choose another name. Its "title" can be anything.',
      });
      findings.skip(key);
      return [];
    }
    const keys = value.type === 'mapping' ? value : undefined;
    const title = stringIn(keys, 'title') ?? composed(unwrap(key.text).name);
    names.declare({ type: 'token', id, at: placeOfId(key), explicit: true, title });
    if (fold(title) !== id) names.titles.set(fold(title), [id]);
    return { id, title, ...readSupply(keys, `${quote(title)} tokens`, findings) };
  });
}

/** Of discs or tokens. */
export function readSupply(keys: Mapping | undefined, of: string, findings: Findings) {
  const [start, supply] = [numberIn(keys, 'start') ?? 0, numberIn(keys, 'supply') ?? 12];
  if (keys && start > supply && !isUnsure(keys, 'supply')) {
    const message = `Players cannot start with ${start} ${of} when the supply is ${supply}.`;
    findings.report('bad-value', placeOfKey(keys, 'start'), message, {
      hint: 'Lower "start", or raise "supply".',
    });
  }
  return { start, supply };
}

/** What stands under one of these keys. Only `gain` can have discs. */
export function readAmounts(
  keys: Mapping,
  role: 'pay' | 'gain' | 'lose',
  scope: Scope,
): { discs?: number; tokens?: Tokens[] } {
  const written = mappingIn(keys, role);
  if (!written) return {};
  if (written.entries.size === 0 && !written.incomplete) {
    const example = role === 'gain' ? 'discs' : 'coin';
    scope.findings.report('missing-key', written, `"${role}" does not say what, or how many.`, {
      hint: `Write it as: ${role}: { ${example}: 1 }`,
    });
  }
  const counts = new Map<string, { key: Scalar; count: number }>();
  for (const [name, { key }] of written.entries) {
    const id = readCounted(key, role, scope);
    const first = counts.get(id ?? '')?.key;
    if (first) {
      const message = `${quote(key.text)} is repeated: it is also at ${whereIs(first)}.`;
      scope.findings.report('repeated-key', key, message, { hint: 'Keep one of them.' });
    } else if (id !== undefined) counts.set(id, { key, count: numberIn(written, name) ?? 0 });
  }
  const tokens = [...counts].flatMap(([token, { count }]) =>
    token !== 'discs' && count > 0 ? { token, count } : [],
  );
  return { discs: counts.get('discs')?.count, tokens: tokens.length > 0 ? tokens : undefined };
}

function readCounted(
  key: Scalar,
  role: 'pay' | 'gain' | 'lose',
  { names, settings, findings }: Scope,
): string | undefined {
  const id = fold(unwrap(key.text).name);
  if (id === 'discs' && role === 'gain') return id;
  const isToken = names.byId.get(id)?.type === 'token';
  if (!isToken && (id === 'discs' || id === 'actions')) {
    const hint = id === 'actions' ? 'Actions are paid with "cost".' : 'A disc only ever pays for a visit.';
    findings.report('wrong-target', key, `Players cannot ${role} ${id}.`, {
      hint: `${hint} For a count of your own, add one under "tokens" in case.yaml.`,
    });
    return undefined;
  }
  const hasTokens = settings.entries.has('tokens') || isUnsure(settings, 'tokens');
  if (role === 'gain' && !isToken && (!hasTokens || nearest(id, ['discs']))) {
    const advice = didYouMean(
      nearest(id, ['discs']),
      'Write "discs", or add it under "tokens" in case.yaml.',
    );
    findings.report('unknown-key', key, `There is no key ${quote(key.text)} here.`, advice);
    return undefined;
  }
  return names.find(referenceIn(key), role, ['token'])?.id;
}
