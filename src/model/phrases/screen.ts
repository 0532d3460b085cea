/** Words that stand only on the pages that players see in a browser. */
export const SCREEN_WORDS = {};
