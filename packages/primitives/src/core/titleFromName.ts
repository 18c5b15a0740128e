/** The title of a file that gives none: `SaltRoads` and `Salt_Roads` are both "Salt Roads". */
export function titleFromName(name: string): string {
  // A name with spaces was typed as a title: "Half-Elves of McRae's Landing".
  if (name.includes(' ')) return name.replace(/(?<=\S)_+(?=\S)/g, ' ');
  return name.replace(/(?<=\p{Ll})(?=\p{Lu})|(?!(?<=\d)-\d)[_-]+/gu, ' ');
}
