// How the source looks, in the studio's own colours.
import { yaml, yamlFrontmatter, yamlLanguage } from '@codemirror/lang-yaml';
import { defineLanguageFacet, HighlightStyle, Language, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { parseCode, parser } from '@lezer/markdown';

const tint = (colour: string, share: number) => `color-mix(in srgb, var(--${colour}) ${share}%, transparent)`;

const COLOURS = HighlightStyle.define([
  { tag: tags.heading, color: 'var(--accent)', fontWeight: '700' },
  { tag: tags.propertyName, color: 'var(--note)' },
  { tag: tags.link, color: 'var(--evidence)' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: tags.strong, fontWeight: '700' },
  { tag: tags.comment, color: 'var(--soft)', fontStyle: 'italic' },
  { tag: [tags.processingInstruction, tags.labelName, tags.meta, tags.punctuation], color: 'var(--soft)' },
]);

const THEME = EditorView.theme({
  '&': { height: '100%', fontSize: '0.8125rem', color: 'var(--ink)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.65' },
  '.cm-content': { padding: '0.6rem 0 40vh', caretColor: 'var(--ink)' },
  '.cm-line': { padding: '0 0.9rem 0 0.2rem' },
  '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--soft)' },
  '.cm-lineNumbers .cm-gutterElement': { paddingLeft: '0.6rem' },
  '.cm-activeLine': { background: tint('accent', 8) },
  '.cm-tooltip, .cm-panels': {
    background: 'var(--surface)',
    color: 'var(--ink)',
    font: '0.8125rem / 1.5 var(--sans)',
  },
  '.cm-tooltip': {
    maxWidth: '28rem',
    border: '1px solid var(--line)',
    borderRadius: '0.45rem',
    boxShadow: 'var(--lifted)',
  },
  '.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--accent)',
    color: 'var(--on-accent)',
  },
  '.cm-completionIcon': { display: 'none' },
  '.cm-completionDetail': { fontFamily: 'var(--sans)', fontStyle: 'normal', opacity: '0.75' },
  '.cm-lint-marker': { width: '0.8em', height: '0.8em', marginTop: '0.2em' },
  '.cm-lsp-documentation': { padding: '0.5rem 0.75rem' },
  '.cm-diagnostic': { padding: '0.5rem 0.75rem' },
  '.cm-diagnostic button': { margin: '0.4rem 0.4rem 0 0' },
  '.cm-button, .cm-textfield': { background: 'var(--surface)', fontSize: 'inherit' },
});

/** CodeMirror's own package for Markdown would bring parsers for HTML, CSS and JavaScript with it. */
const MARKDOWN = new Language(
  defineLanguageFacet({ commentTokens: { block: { open: '<!--', close: '-->' } } }),
  parser.configure(parseCode({ codeParser: (name) => (/^ya?ml$/i.test(name) ? yamlLanguage.parser : null) })),
);

export function lookOf(file: string): Extension {
  const language = /\.md$/i.test(file)
    ? yamlFrontmatter({ content: MARKDOWN })
    : /\.ya?ml$/i.test(file) && yaml();
  return [language || [], syntaxHighlighting(COLOURS), THEME, EditorView.lineWrapping];
}
