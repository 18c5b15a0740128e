import { foldText } from '@site/primitives/core';

export const WORD = /[\p{L}\p{N}]+(?:['’][\p{L}\p{N}]+)*/gu;

/** The form in which a word is indexed, so that "Lórien's" and "loriens" are one term. */
export function termOf(word: string): string {
  return foldText(word).replaceAll("'", '');
}

export function termsOf(text: string): string[] {
  return foldText(text).replaceAll("'", '').match(WORD) ?? [];
}
