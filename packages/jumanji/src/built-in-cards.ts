/** Where the built-in `cards.dat` is. Reading it is the app's job. */
export const BUILT_IN_CARDS_URL: URL = new URL('../cards.dat', import.meta.url);
