import cssColours from 'color-name';
import { type Findings, quote } from '../../../parse/findings.js';
import { unwrap } from '../../../parse/names.js';
import { didYouMean, nearest } from '../../../parse/nearest.js';
import type { Mapping, Scalar } from '../../../parse/yaml/value.js';
import { scalarIn } from '../../schema/fields.js';

/** Shades that suit a card better than the pure ones of CSS, and are dark enough for white type. */
const SHADES = {
  blue: '#1f5f99',
  red: '#b03a2e',
  green: '#2e7d4f',
  purple: '#6c4aa0',
  orange: '#b85c00',
  teal: '#16767a',
  pink: '#b0387a',
  brown: '#7a5230',
  yellow: '#8f7200',
  grey: '#5f6670',
  gray: '#5f6670',
  black: '#222222',
};

/** By a case's place in its pack. */
const DEFAULTS = Object.values(SHADES).slice(0, 8);

/** As `#rrggbb`. */
export function readColour(settings: Mapping, place: number, findings: Findings): string {
  const byPlace = DEFAULTS[(place - 1) % DEFAULTS.length] as string;
  const typed = scalarIn(settings, 'colour');
  return (typed && colourOf(typed, findings)) ?? byPlace;
}

/** As `#rrggbb`. Undefined after an error. */
export function colourOf(typed: Scalar, findings: Findings): string | undefined {
  const word = unwrap(typed.text).name.toLowerCase().replace(/[ -]/g, '');
  const [, digits] = /^#?([\da-f]{6}|[\da-f]{3})$/.exec(word) ?? [];
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  const named = namedColours();
  if (!named.has(word)) {
    const otherwise = 'Write one such as "#1f5f99", in quotes, or a name such as teal or navy.';
    findings.report(
      'bad-value',
      typed,
      `${quote(typed.text)} is not a colour.`,
      didYouMean(nearest(word, named.keys()), otherwise),
    );
  }
  return named.get(word);
}

function namedColours(): Map<string, string> {
  const hex = (channels: number[]) => channels.map((one) => one.toString(16).padStart(2, '0')).join('');
  const css = Object.entries(cssColours).map(([name, channels]) => [name, `#${hex(channels)}`] as const);
  return new Map([...css, ...Object.entries(SHADES)]);
}
