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
  cardData?: Json;
  caseData?: Json;
}

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** Both ends are included. */
export interface Range {
  from: number;
  to: number;
}
