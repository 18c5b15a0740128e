/** Joins the named parts of a long pattern as alternatives. */
export function anyOf(parts: Record<string, string>): string {
  return `(?:${Object.values(parts).join('|')})`;
}
