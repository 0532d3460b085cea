// CodeMirror as a view of one of the documents. It keeps no text and no history of its own.
import { acceptCompletion } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from '@codemirror/lint';
import {
  findReferencesKeymap,
  hoverTooltips,
  jumpToDefinitionKeymap,
  serverCompletion,
} from '@codemirror/lsp-client';
import { searchKeymap } from '@codemirror/search';
import { Annotation, EditorState, type Text } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  tooltips,
  type ViewUpdate,
} from '@codemirror/view';
import type { Diagnostic as Mark, Position } from 'vscode-languageserver-types';
import { difference, TYPING } from '../editing/documents.js';
import type { Cursor, Editing } from '../editing/editing.js';
import { fixesFor } from '../editing/language.js';
import { languageClient } from './client.js';
import { lookOf } from './look.js';

/** Marks a change that is in the documents already. */
const ECHO = Annotation.define<boolean>();
/** Typing never reaches the edge, where a notice that appears would push it out of sight. */
const MARGIN_PX = 80;
const SEVERITIES = ['error', 'error', 'warning', 'info', 'hint'] as const;

export class SourceEditor {
  private readonly view: EditorView;
  private readonly client;
  private file: string | undefined;
  /** The text of the view, as the documents have it. */
  private text: string | undefined;

  constructor(
    parent: HTMLElement,
    private readonly editing: Editing,
    private readonly onRename: () => void,
  ) {
    this.view = new EditorView({ parent });
    this.client = languageClient(editing, () => this.view);
    editing.cursor.subscribe((cursor) => cursor.isWanted && this.goTo(cursor));
    editing.documents.latest.subscribe(() => this.follow());
    editing.marks.subscribe(() => this.underline());
    this.goTo(editing.cursor.value);
  }

  get position(): Position {
    const { doc, selection } = this.view.state;
    const line = doc.lineAt(selection.main.head);
    return { line: line.number - 1, character: selection.main.head - line.from };
  }

  focus(): void {
    this.view.focus();
  }

  goTo({ file, line, column = 1 }: Cursor): void {
    if (file !== this.file) this.open(file);
    const anchor = offsetOf(this.view.state.doc, { line: line - 1, character: column - 1 });
    const y = this.view.hasFocus ? 'nearest' : 'start';
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y, yMargin: y === 'start' ? 24 : 60 }),
    });
  }

  private open(file: string): void {
    [this.file, this.text] = [file, this.editing.documents.text(file)];
    const rename = () => {
      this.onRename();
      return true;
    };
    const extensions = [
      lookOf(file),
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      EditorView.cursorScrollMargin.of({ x: 0, y: MARGIN_PX }),
      tooltips({ parent: document.body }),
      this.client.plugin(file),
      serverCompletion({ override: true, validFor: /^[\p{L}\p{N}-]*$/u }),
      hoverTooltips(),
      keymap.of([
        { key: 'F2', run: rename },
        { key: 'Tab', run: acceptCompletion },
      ]),
      keymap.of([
        ...jumpToDefinitionKeymap,
        ...findReferencesKeymap,
        ...lintKeymap,
        ...searchKeymap,
        ...defaultKeymap,
      ]),
      EditorView.contentAttributes.of({ 'aria-label': `The text of ${file}`, tabindex: '0' }),
      EditorView.updateListener.of((update) => this.onUpdate(update)),
      // A dropped picture is the page's to handle, and would be pasted as text.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      EditorState.readOnly.of(this.text === undefined || !this.editing.maySave(file)),
    ];
    this.view.setState(EditorState.create({ doc: this.text, extensions }));
    this.underline();
  }

  private onUpdate({ state, docChanged, selectionSet, transactions }: ViewUpdate): void {
    const { file } = this;
    if (file === undefined) return;
    if (docChanged && !transactions.some((one) => one.annotation(ECHO))) {
      this.text = state.doc.toString();
      this.editing.documents.change(new Map([[file, this.text]]), TYPING);
    }
    const line = state.doc.lineAt(state.selection.main.head).number;
    if ((docChanged || selectionSet) && line !== this.editing.cursor.value.line)
      this.editing.cursor.set({ file, line });
  }

  /** Shows a change that was made by a form, by undoing, or in another program. */
  private follow(): void {
    const [old, now] = [this.text, this.editing.documents.text(this.file ?? '')];
    if (old === now || this.file === undefined) return;
    this.text = now;
    if (old === undefined || now === undefined) this.open(this.file);
    else this.view.dispatch({ changes: difference(old, now), annotations: ECHO.of(true) });
  }

  /** Until the engine has caught up, the old underlines move along with the text. */
  private underline(): void {
    const { marks, documents } = this.editing;
    if (marks.value?.stamp !== documents.latest.value.stamp) return;
    const own = marks.value.marks.get(this.file ?? '') ?? [];
    this.view.dispatch(
      setDiagnostics(
        this.view.state,
        own.map((mark) => this.diagnosticOf(mark)),
      ),
    );
  }

  private diagnosticOf({ range, severity = 1, message, code }: Mark): Diagnostic {
    const { doc } = this.view.state;
    const text = typeof message === 'string' ? message : message.value;
    // Fixes take time to work out, so they wait until somebody looks.
    const renderMessage = () => {
      const element = Object.assign(document.createElement('div'), { textContent: `${text}\n` });
      void fixesFor(this.editing, this.file ?? '', range, code).then((fixes) => {
        for (const { title, apply } of fixes)
          element.append(
            Object.assign(document.createElement('button'), {
              className: 'small',
              textContent: title,
              onclick: apply,
            }),
          );
      });
      return element;
    };
    const [from, to] = [offsetOf(doc, range.start), offsetOf(doc, range.end)];
    return { from, to, severity: SEVERITIES[severity], message: text, renderMessage };
  }
}

function offsetOf(doc: Text, { line, character }: Position): number {
  const { from, to } = doc.line(Math.max(1, Math.min(line + 1, doc.lines)));
  return Math.min(from + Math.max(0, character), to);
}
