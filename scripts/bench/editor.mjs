// How long after an edit a name error reaches the editor, over the protocol of a real server process.
// Usage: node scripts/bench/editor.mjs PACK
import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const EDITS = 30;
/** Long enough for proofs to have started, so that an edit may have to cancel them. */
const PAUSE_MS = 300;
const PATIENCE_MS = 60_000;

/** Misspells a mention in the pack's longest card file, again and again. No file on disk changes. */
export async function measureEditor(packFolder) {
  const folder = resolve(packFolder);
  const file = longestCardFile(folder);
  const server = spawn(process.execPath, [CLI, 'lsp', '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createProtocolConnection(server.stdout, server.stdin);
  connection.listen();
  try {
    const edit = await openIn(connection, folder, file);
    await edit(`${file.text}\n[[first-slip]]\n`, 'first-slip');
    const times = [];
    for (let round = 0; round < EDITS; round++) {
      await edit(file.text);
      await sleep(PAUSE_MS);
      const start = performance.now();
      await edit(`${file.text}\n[[slip-${round}-x]]\n`, `slip-${round}-x`);
      times.push(performance.now() - start);
    }
    times.sort((a, b) => a - b);
    return { median: times[EDITS >> 1], worst: times.at(-1), edits: EDITS };
  } finally {
    connection.dispose();
    server.kill();
  }
}

function longestCardFile(folder) {
  const files = readdirSync(folder, { recursive: true })
    .filter((path) => /\.md$/i.test(path) && !/(?:^|[\\/])(?:[_.]|readme\.md$)/i.test(path))
    .map((path) => ({
      uri: pathToFileURL(join(folder, path)).href,
      text: readFileSync(join(folder, path), 'utf8'),
    }));
  if (files.length === 0) throw new Error(`There are no card files in ${folder}.`);
  return files.reduce((longest, file) => (file.text.length > longest.text.length ? file : longest));
}

/** Gives a function that replaces the file's text and, given a name, waits for the error about it. */
async function openIn(connection, folder, { uri, text }) {
  let version = 1;
  let onErrors = () => {};
  connection.onNotification('textDocument/publishDiagnostics', ({ diagnostics }) => onErrors(diagnostics));
  const rootUri = pathToFileURL(folder).href;
  await connection.sendRequest('initialize', { processId: process.pid, rootUri, capabilities: {} });
  await connection.sendNotification('initialized', {});
  await connection.sendNotification('textDocument/didOpen', {
    textDocument: { uri, languageId: 'markdown', version, text },
  });
  const errorAbout = (name) =>
    new Promise((arrive, fail) => {
      setTimeout(() => fail(new Error(`No error about "${name}" arrived.`)), PATIENCE_MS).unref();
      onErrors = (all) =>
        all.some(({ code, message }) => code === 'unknown-name' && message.includes(name)) && arrive();
    });
  return async (changed, name) => {
    const arrival = name && errorAbout(name);
    await connection.sendNotification('textDocument/didChange', {
      textDocument: { uri, version: ++version },
      contentChanges: [{ text: changed }],
    });
    await arrival;
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (!process.argv[2]) {
    console.error('Usage: node scripts/bench/editor.mjs PACK');
    process.exit(2);
  }
  const { median, worst, edits } = await measureEditor(process.argv[2]);
  console.log(
    `Edit to name error, over ${edits} edits: median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms`,
  );
}
