/** Has the browser save a file among its downloads. */
export function save(name: string, file: Blob): void {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
}
