// What each page of a site is given. It travels in a script, because a page on a disk cannot fetch.
import type { Case } from '../../model/bundle.js';
import type { FinalePage } from '../../model/pages.js';
import type { QuestionsView } from '../../runtime/view.js';

/** A site's cases in one language. */
export interface Edition {
  language: string;
  title: string;
  cases: Case[];
}

/** A case's questions in one language. Only the answer page is given the optional fields. */
export interface Quiz
  extends Pick<Case, 'title' | 'colour' | 'look' | 'words' | 'questions'>,
    Partial<Pick<Case, 'ratings' | 'penalty'>> {
  language: string;
  answers?: NonNullable<QuestionsView['answers']>;
}

interface Page<Of> {
  /** The way from the page to the root of the site. */
  root: string;
  /** The case's own language comes first. */
  editions: [Of, ...Of[]];
}

export interface TableContents extends Page<Edition> {
  page: 'table';
  id: string;
}

export interface QuizContents extends Page<Quiz> {
  page: FinalePage;
  /** Under which the browser keeps what a player wrote. */
  storageKey: string;
}

export type Contents = TableContents | QuizContents;

/** The global variable that holds a page's contents. */
export const CONTENTS_VARIABLE = 'casewrightContents';

/** The service worker, at the root of the site. */
export const OFFLINE_FILE = 'offline.js';
