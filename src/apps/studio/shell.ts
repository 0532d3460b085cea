// The studio's empty page, which tells its script what kind of studio it is.
import { htmlShell } from '../../output/site/html.js';

export interface Example {
  name: string;
  title: string;
  /** In a few words. */
  about: string;
}

export type Setup =
  | { mode: 'read-only' }
  /** `id` stands for the folder. `token` lets this page read and save its files. */
  | {
      mode: 'served';
      id: string;
      token: string;
      folder: string;
      only?: string;
      limit?: number;
      outside: string[];
    }
  /** `later` are the files that are fetched only when they are first needed. */
  | { mode: 'static'; examples: Example[]; later: string[] };

export const SETUP_NAME = 'casewright-setup';
export const TOKEN_HEADER = 'x-casewright-token';

const COMMON = ["default-src 'none'", "connect-src 'self'", "base-uri 'none'", "form-action 'none'"];

export function pagePolicy({ mode }: Pick<Setup, 'mode'>): string {
  // The editor adds its own styles to the page, and the pictures of a case that is edited exist only in memory.
  const own =
    mode === 'read-only'
      ? ["style-src 'self'", "img-src 'self' data:", "font-src 'self'"]
      : ["style-src 'self' 'unsafe-inline'", "img-src 'self' data: blob:", "font-src 'self' blob:"];
  return [...COMMON, "script-src 'self'", ...own].join('; ');
}

/** Graphviz is WebAssembly. Typst's compiler also makes functions from text, so it has a worker to itself. */
export const WORKER_POLICIES = new Map([
  ['engine.js', [...COMMON, "script-src 'self' 'wasm-unsafe-eval'"].join('; ')],
  ['downloads.js', [...COMMON, "script-src 'self' 'unsafe-eval'"].join('; ')],
]);

export function studioPage(setup: Setup): string {
  const shell = { title: 'Casewright', language: 'en', style: 'studio.css', scripts: ['studio.js'] };
  const tag = `<meta name="${SETUP_NAME}" content="${encodeURIComponent(JSON.stringify(setup))}">\n`;
  return htmlShell({ ...shell, policy: pagePolicy(setup) }).replace('</head>', `${tag}</head>`);
}

export function setupIn(page: Document): Setup {
  const written = page.querySelector<HTMLMetaElement>(`meta[name="${SETUP_NAME}"]`)?.content;
  return written ? JSON.parse(decodeURIComponent(written)) : { mode: 'read-only' };
}
