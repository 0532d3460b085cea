// Writes SVG elements. Text only gets into one through `escaped`, and colours only through the theme.
import { printable } from './sketch.js';
import { COLOURS, type Colour } from './theme.js';
import { isMeasured, widthOf } from './type.js';

const BOLD_WIDTH = 1.06;

export interface Attributes {
  fill?: Colour;
  stroke?: Colour;
  class?: string;
  [name: string]: string | number | undefined;
}

export function escaped(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}

/** `children` are markup. A shape without a `fill` has none. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const { fill, stroke } = attributes;
  const classes = [attributes.class, fill && `fill-${fill}`, stroke && `stroke-${stroke}`].filter(Boolean);
  const all = {
    ...attributes,
    class: classes.join(' ') || undefined,
    fill: fill ? COLOURS[fill] : stroke && 'none',
    stroke: stroke && COLOURS[stroke],
  };
  const written = Object.entries(all).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`,
  );
  return `<${name}${written.join('')}${children.length > 0 ? `>${children.join('')}</${name}>` : '/>'}`;
}

/** `y` is the middle of the line. It is held to its width, so that a wider font cannot run over its neighbours. */
export function text(words: string, x: number, y: number, size: number, attributes: Attributes = {}): string {
  const width = widthOf(words, size) * (attributes['font-weight'] ? BOLD_WIDTH : 1);
  const fit = words.length > 3 &&
    isMeasured(words) && { textLength: width, lengthAdjust: 'spacingAndGlyphs' };
  return element(
    'text',
    { x, y: y + size * 0.35, 'font-size': size, fill: 'ink', ...fit, ...attributes },
    escaped(words),
  );
}

export function tooltip(words: string): string {
  return element('title', {}, escaped(words));
}

export function moved(x: number, y: number): string {
  return `translate(${rounded(x)} ${rounded(y)})`;
}
