/** Hands the browser a file to save. */
export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // A phone may ask first, and only then read it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
