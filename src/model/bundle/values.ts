/** The names in one case. A built bundle narrows each of them to literal types. */
export interface Ids {
  case: string;
  card: string;
  fact: string;
  location: string;
  district: string;
  /** Those of the cards that are persons. */
  person?: string;
  /** The types of `data`, on the cards and on the case. */
  cardData?: unknown;
  caseData?: unknown;
}

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** Any JSON, unless the type is known. */
export type Data<T> = unknown extends T ? Json : T;

/** Both ends are included. */
export interface Range {
  from: number;
  to: number;
}
