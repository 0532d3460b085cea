// What an editor can take. Each feature has a plainer form for one that cannot.
import type { ClientCapabilities } from 'vscode-languageserver-protocol';
import { MarkupKind } from 'vscode-languageserver-types';

export type Client = ReturnType<typeof clientWith>;

export function clientWith({ workspace, textDocument }: ClientCapabilities) {
  return {
    watchesFiles: workspace?.didChangeWatchedFiles?.dynamicRegistration === true,
    hasFolders: workspace?.workspaceFolders === true,
    refreshesHints: workspace?.inlayHint?.refreshSupport === true,
    checksVersions: workspace?.workspaceEdit?.documentChanges === true,
    showsMarkdown: textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown) === true,
    showsTrees: textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport === true,
    /** It knows a quick fix only as a command, which has the server ask for the edit. */
    needsCommands: !textDocument?.codeAction?.codeActionLiteralSupport && workspace?.applyEdit === true,
  };
}
