/** The oldest browsers that can run the page: the first with WebAssembly reference types and modules alike. */
export const OLDEST_BROWSERS = ["chrome96", "firefox91", "safari15", "ios15"];
