import type { Case } from './bundle.js';

export type FinalePage = 'questions' | 'answers';

/** The name under which `casewright site` writes a page in its case's folder. */
export function pageFile(page: FinalePage): string {
  return `${page}.html`;
}

/** Where a QR card leads, or undefined without a `url`. A query or fragment stays at the end. */
export function pageAddress(kase: Pick<Case, 'url'>, page: FinalePage): string | undefined {
  if (!kase.url) return undefined;
  const split = kase.url.search(/[?#]|$/);
  const folder = kase.url.slice(0, split).replace(/\/+$/, '');
  return `${folder}/${pageFile(page)}${kase.url.slice(split)}`;
}
