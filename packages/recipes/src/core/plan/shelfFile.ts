/** Where the build keeps the recipes' ingredients: in many small files, so that a week fetches only a few. */
export function shelfFile(href: string, shelfCount: number): string {
  let hash = 0;
  for (const letter of href) hash = (hash * 31 + letter.charCodeAt(0)) % 1_000_003;
  return `${(hash % shelfCount) + 1}-of-${shelfCount}.json`;
}
