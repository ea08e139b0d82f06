/** What only the static site says. */
export const words = {
  loading: "Setting out the games",
  noEngine: "The games could not be loaded. Check your connection, and try again.",
  noWebAssembly: "The games need WebAssembly, which is switched off in this browser.",
  engineStopped: "The games stopped unexpectedly. Please try again.",
  full: "This browser’s storage is full. You can play on, but new moves last only until you close this page.",
  blocked:
    "This browser is not letting Parlor save. You can play on, but your games last only until you close this page.",
  dismiss: "OK",
};
