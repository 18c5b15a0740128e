export interface TextRun {
  text: string;
  isItalic: boolean;
}

// Reminder text, or an ability word ("Landfall — …"). A Saga's chapter numbers ("II — …") are neither.
const ITALIC = /(\([^()]*\)|^\p{Lu}\p{Ll}[\p{L}' ]{1,28}(?= — \S))/u;

export function paragraphsOf(text = ''): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** A paragraph of rules, cut where it goes into and out of italics. */
export function styleRules(paragraph: string): TextRun[] {
  return paragraph
    .split(ITALIC)
    .map((text, index) => ({ text, isItalic: index % 2 === 1 }))
    .filter(({ text }) => text);
}
