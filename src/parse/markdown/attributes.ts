// pandoc and Google Docs write `{#id .class key="value"}` after a title, a picture, a link or `[some words]`.
import { fold } from '../names.js';

const ONE = /(?:[#.][^\s{}]+|[\w-]+=(?:"[^"{}]*"|[^\s{}"]+))/.source;
/** For use inside other patterns. */
export const ATTRIBUTES = `\\{:?\\s*${ONE}(?:\\s+${ONE})*\\s*\\}`;

const AT_END = new RegExp(`\\s?(?:${ATTRIBUTES}|\\{-\\})$`);
const SPAN = new RegExp(`\\[([^[\\]]*)\\]${ATTRIBUTES}`, 'g');

/** A title's words, and the id in its attributes if a person chose that. */
export function splitTitle(typed: string): { title: string; id?: string } {
  if (!typed.includes('{')) return { title: typed };
  const whole = typed.replace(SPAN, '$1');
  const [attributes = ''] = AT_END.exec(whole) ?? [];
  const title = whole.slice(0, whole.length - attributes.length).trim();
  const id = /[{:\s]#([^\s{}]+)/.exec(attributes)?.[1];
  return id === undefined || isGenerated(id, title) ? { title } : { title, id };
}

/** An exporter's own anchor, or its spelling of the title. As an id, it would keep the title from naming the card. */
function isGenerated(id: string, title: string): boolean {
  const letters = (name: string) =>
    fold(name)
      .normalize('NFD')
      .replace(/[^\p{L}]/gu, '');
  return /^(?:_|h\.|id\.|heading=|section(?:-\d+)?$)/.test(id) || letters(id) === letters(title);
}
