// The files of a static site: the table at its root, and the two pages that each case's QR codes lead to.

import type { Case } from '../../model/bundle.js';
import { pageFile } from '../../model/pages.js';
import { say } from '../../model/words.js';
import { veil } from '../veil.js';
import { digest } from './codes.js';
import { CONTENTS_VARIABLE, type Contents, type Quiz } from './contents.js';
import { htmlShell } from './html.js';
import { harmlessPicture } from './pictures.js';
import { redact } from './redact.js';

// Not every browser counts a neighbouring file on a disk as 'self'.
const POLICY = [
  "default-src 'none'",
  "script-src 'self' file:",
  "style-src 'self' file:",
  "img-src 'self' file: data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

export interface SiteParts {
  id: string;
  title: string;
  cases: Case[];
  pictures: ReadonlyMap<string, Uint8Array>;
  /** The browser code and its styles, as built. */
  script: string;
  style: string;
}

interface Page {
  path: string;
  title: string;
  language: string | undefined;
  contents: Contents;
}

/** The folder of a case's question and answer pages: empty, or a name with its slash. */
export function folderOf(kase: Case, cases: Case[]): string {
  return cases.length > 1 ? `${kase.id}/` : '';
}

export function siteFiles(parts: SiteParts): Map<string, string | Uint8Array> {
  const { id, title } = parts;
  const cases = parts.cases.map(redact);
  const pages: Page[] = [
    {
      path: 'index.html',
      title,
      language: cases[0]?.language,
      contents: { page: 'table', id, title, cases },
    },
    ...cases.flatMap((kase) => quizPages(id, kase, folderOf(kase, cases))),
  ];

  const shipped = JSON.stringify(cases);
  const files = new Map<string, string | Uint8Array>(pages.flatMap((page) => pageFiles(page, parts)));
  files.set('site.js', parts.script).set('site.css', parts.style);
  for (const [path, bytes] of parts.pictures) {
    if (shipped.includes(JSON.stringify(path))) files.set(path, harmlessPicture(path, bytes));
  }
  return files;
}

function quizPages(site: string, kase: Case, folder: string): Page[] {
  if (kase.questions.length === 0) return [];
  const { title, colour, words, questions, ratings, language } = kase;
  const quiz: Quiz = { title, colour, words, questions, key: `${site}/${kase.id}`, root: folder && '../' };
  const answers = kase.solution.answers.map(({ answer, explanation = [] }) => ({ answer, explanation }));
  const both = [
    { page: 'questions', ...quiz },
    { page: 'answers', ...quiz, answers, ratings },
  ] as const;
  return both.map((contents) => ({
    path: folder + pageFile(contents.page),
    title: `${say(kase, contents.page)} · ${title}`,
    language,
    contents,
  }));
}

function pageFiles({ path, title, language = 'en', contents }: Page, parts: SiteParts): [string, string][] {
  const root = 'root' in contents ? contents.root : '';
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const name = `${contents.page}.js`;
  const data = `globalThis.${CONTENTS_VARIABLE} = "${veil(contents)}";\n`;
  const style = versioned(`${root}site.css`, parts.style);
  const scripts = [versioned(name, data), versioned(`${root}site.js`, parts.script)];
  return [
    [path, htmlShell({ title, language, policy: POLICY, style, scripts })],
    [folder + name, data],
  ];
}

/** Keeps a browser's cache from showing playtesters the last draft. */
function versioned(path: string, content: string): string {
  return `${path}?${digest(content).slice(0, 8)}`;
}
