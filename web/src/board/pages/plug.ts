import drawing from "icon:fluent-emoji-flat/electric-plug";

/** The picture of a page that failed. It travels in the code, since the network may be what failed. */
export const plug = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${drawing.box}">${drawing.body}</svg>`,
)}`;
