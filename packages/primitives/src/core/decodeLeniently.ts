/** Undoes percent-encoding. Text with a stray `%` was never encoded, and is returned as it is. */
export function decodeLeniently(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
