// Starts the language server and connects it to the editor. Every feature is the server's.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { CompletionItemKind, commands, type ExtensionContext, window, workspace } from 'vscode';
import { LanguageClient, type Middleware, TransportKind } from 'vscode-languageclient/node';

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const outputChannel = window.createOutputChannel('Casewright', { log: true });
  const restart = async () => {
    await deactivate();
    client = new LanguageClient(
      'casewright',
      'Casewright',
      { ...serverFor(context), transport: TransportKind.stdio },
      {
        documentSelector: ['markdown', 'yaml'].map((language) => ({ scheme: 'file', language })),
        outputChannel,
        middleware: { provideCompletionItem: suggestValuesNext },
      },
    );
    await client.start();
  };
  context.subscriptions.push(
    outputChannel,
    commands.registerCommand('casewright.restart', restart),
    workspace.onDidChangeConfiguration(
      (change) => change.affectsConfiguration('casewright.path') && restart(),
    ),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}

/** Either server runs on the editor's own Node, so a designer has nothing else to install. */
function serverFor(context: ExtensionContext): { module: string; args?: string[] } {
  const builtIn = { module: context.asAbsolutePath('server.mjs') };
  const folder = workspace.getConfiguration('casewright').get<string>('path');
  if (!folder) return builtIn;
  const cli = resolve(workspace.workspaceFolders?.[0]?.uri.fsPath ?? '', folder, 'dist/cli.js');
  if (existsSync(cli)) return { module: cli, args: ['lsp'] };
  void window.showWarningMessage(
    'The setting "casewright.path" is not the folder of a casewright package, so the built-in one is used.',
  );
  return builtIn;
}

/** The protocol has no way to say that accepting a key should open the list of its values. */
const suggestValuesNext: Middleware['provideCompletionItem'] = async (document, at, context, token, next) => {
  const result = await next(document, at, context, token);
  for (const item of Array.isArray(result) ? result : (result?.items ?? [])) {
    if (item.kind !== CompletionItemKind.Property) continue;
    item.command = { title: 'Suggest values', command: 'editor.action.triggerSuggest' };
  }
  return result;
};
