// Bundles the language server as one file that needs no other, so that the VS Code extension can carry it.
import { build } from 'esbuild';
import { nodeOptions } from './options.mjs';

await build({ ...nodeOptions, entryPoints: ['src/apps/lsp/main.ts'], outfile: 'dist/lsp.js' });
