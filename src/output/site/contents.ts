// What each page of a site is given. It travels in a script, because a page on a disk cannot fetch.
import type { Case } from '../../model/bundle.js';
import type { QuestionsView } from '../../runtime/view.js';

/** What the question page and the answer page both know. */
export interface Quiz extends Pick<Case, 'title' | 'colour' | 'words' | 'questions'> {
  /** Under which the browser keeps what a player wrote. */
  key: string;
  /** The way from the page to the root of the site. */
  root: string;
}

export interface TableContents {
  page: 'table';
  id: string;
  title: string;
  cases: Case[];
}

export interface QuestionContents extends Quiz {
  page: 'questions';
}

export interface AnswerContents extends Quiz, Pick<Case, 'ratings'> {
  page: 'answers';
  answers: NonNullable<QuestionsView['answers']>;
}

export type Contents = TableContents | QuestionContents | AnswerContents;

/** The global variable that holds a page's contents. */
export const CONTENTS_VARIABLE = 'casewrightContents';
