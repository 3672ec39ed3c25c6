/** The pair model: what it has learned, and the differences that it ranks. */
export const pairModel = {};
