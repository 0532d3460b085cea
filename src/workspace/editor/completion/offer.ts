import type { CompletionItemKind } from 'vscode-languageserver-types';

export interface Suggestion {
  label: string;
  kind: CompletionItemKind;
  /** Default: the label. */
  insert?: string;
  detail?: string;
  documentation?: string;
  alsoFoundBy?: string | undefined;
}

export interface Offer {
  /** What stands before the cursor, and is replaced. */
  typed: string;
  suggestions: Suggestion[];
  /** The value may well be finished here. */
  followsName?: boolean;
}
