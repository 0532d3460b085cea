// The files of a static site: the table at its root, and the two pages that each case's QR codes lead to.
import type { Bundle, Case } from '../../model/bundle.js';
import { dressOf } from '../../model/look.js';
import { type FinalePage, pageFile } from '../../model/pages.js';
import { say } from '../../model/words.js';
import { veil } from '../veil.js';
import { digest } from './codes.js';
import { CONTENTS_VARIABLE, type Contents, type Edition, OFFLINE_FILE, type Quiz } from './contents.js';
import { htmlShell } from './html.js';
import worker from './offline-worker.js?raw';
import { harmlessPicture } from './pictures.js';
import { redact } from './redact.js';

// Not every browser counts a neighbouring file on a disk as 'self'.
const POLICY = [
  "default-src 'none'",
  "script-src 'self' file:",
  "style-src 'self' file:",
  "img-src 'self' file: data:",
  "font-src 'self' file:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

export interface SiteParts extends Pick<Bundle, 'id' | 'title' | 'cases' | 'translations'> {
  /** The bundle's assets, and the files that `themeFiles` names. */
  pictures: ReadonlyMap<string, Uint8Array>;
  /** The browser code and its styles, as built. */
  script: string;
  style: string;
}

interface Page {
  path: string;
  title: string;
  contents: Contents;
}

type Files = Map<string, string | Uint8Array>;

/** The folder of a case's question and answer pages: empty, or a name with its slash. */
export function folderOf(kase: Case, cases: Case[]): string {
  return cases.length > 1 ? `${kase.id}/` : '';
}

/** The built-in fonts that these cases wear, with their licence, by their paths in dist/print. */
export function themeFiles(cases: Case[]): string[] {
  const faces = cases.flatMap((kase) => (kase.look ? Object.values(dressOf(kase).fonts).flat() : []));
  const paths = faces.map(({ src }) => src).filter((path) => path.startsWith('fonts/'));
  return paths.length > 0 ? [...new Set(paths), 'fonts/LICENSES.txt'] : [];
}

export function siteFiles(parts: SiteParts): Files {
  const { id, title, cases, script, style } = parts;
  const editions = editionsOf(parts);
  const pages: Page[] = [
    { path: 'index.html', title, contents: { page: 'table', id, root: '', editions } },
    ...cases.flatMap((kase) => quizPages(id, kase, editions, folderOf(kase, cases))),
  ];
  const files: Files = new Map(pages.flatMap((page) => pageFiles(page, parts)));
  files.set('site.js', script).set('site.css', style);

  const shipped = JSON.stringify([editions, themeFiles(cases)]);
  for (const [path, bytes] of parts.pictures) {
    if (shipped.includes(JSON.stringify(path))) files.set(path, harmlessPicture(path, bytes));
  }
  return files.set(OFFLINE_FILE, offlineWorker(files));
}

function editionsOf({ title, cases, translations = {} }: SiteParts): [Edition, ...Edition[]] {
  const own = { language: cases[0]?.language ?? 'en', title, cases: cases.map(redact) };
  const others = Object.entries(translations).map(([language, translated]) => {
    const wanted = translated.cases.filter(({ id }) => cases.some((kase) => kase.id === id));
    const [only, second] = wanted;
    return { language, title: only && !second ? only.title : translated.title, cases: wanted.map(redact) };
  });
  return [own, ...others];
}

function quizPages(site: string, kase: Case, editions: Edition[], folder: string): Page[] {
  if (kase.questions.length === 0) return [];
  return (['questions', 'answers'] as const).flatMap((page) => {
    const [own, ...others] = editions.flatMap(({ language, cases }) =>
      cases.filter(({ id }) => id === kase.id).map((one) => quizOf(page, one, language)),
    );
    if (!own) return [];
    return {
      path: folder + pageFile(page),
      title: `${say(kase, page)} · ${kase.title}`,
      contents: { page, storageKey: `${site}/${kase.id}`, root: folder && '../', editions: [own, ...others] },
    };
  });
}

function quizOf(page: FinalePage, kase: Case, language: string): Quiz {
  const { title, colour, look, words, questions, ratings, penalty, solution } = kase;
  const quiz = { language, title, colour, look, words, questions };
  if (page === 'questions') return quiz;
  const answers = solution.answers.map(({ answer, explanation = [] }) => ({ answer, explanation }));
  return { ...quiz, answers, ratings, penalty };
}

function pageFiles({ path, title, contents }: Page, parts: SiteParts): [string, string][] {
  const { root, editions } = contents;
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const name = `${contents.page}.js`;
  const data = `globalThis.${CONTENTS_VARIABLE} = "${veil(contents)}";\n`;
  const style = versioned(`${root}site.css`, parts.style);
  const scripts = [versioned(name, data), versioned(`${root}site.js`, parts.script)];
  return [
    [path, htmlShell({ title, language: editions[0].language, policy: POLICY, style, scripts })],
    [folder + name, data],
  ];
}

/** Keeps a browser's cache from showing playtesters the last draft. */
function versioned(path: string, content: string | Uint8Array): string {
  return `${path}?${digest(content).slice(0, 8)}`;
}

function offlineWorker(files: Files): string {
  const addresses = [...files].map(([path, content]) =>
    /\.(js|css)$/.test(path) ? versioned(path, content) : path,
  );
  const site = { version: digest(addresses.join()).slice(0, 8), files: addresses };
  return `const SITE = ${JSON.stringify(site)};\n${worker}`;
}
