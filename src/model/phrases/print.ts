/** Words that stand only on printed sheets. */
export const PRINT_WORDS = {};
