/** The title of a file that gives none: `SaltRoads` and `Salt_Roads` are both "Salt Roads". */
export function titleFromName(name: string): string {
  return name.replace(/(?<=\p{Ll})(?=\p{Lu})|[_-]+/gu, ' ');
}
