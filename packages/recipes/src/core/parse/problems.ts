import type { Problem } from '@site/primitives/core';
import { readAmounts } from '../amounts/readAmounts';
import { readHeading } from './headings';
import type { ReadGroup } from './ingredients';
import type { Section } from './sections';
import type { ReadStep } from './steps';

/** A recipe may do without a method, but an empty heading says that one was meant. */
export function missingParts(sections: Section[], groups: ReadGroup[], steps: ReadStep[]): Problem[] {
  if (!groups.some(({ ingredients }) => ingredients.length > 0)) {
    const message =
      'This recipe lists no ingredients, so it cannot be scaled or shopped for. List them under a heading "Ingredients".';
    return [{ line: 1, message, severity: 'warning' }];
  }
  const heading = sections.find(
    ({ role, opener }) => role === 'method' && opener && readHeading(opener)?.role,
  )?.opener;
  const message = 'The method has no steps, so the page has none. Write them, or remove its heading.';
  return heading && steps.length === 0 ? [{ line: heading.number, message, severity: 'warning' }] : [];
}

export function doubtfulAmounts(groups: ReadGroup[]): Problem[] {
  return groups.flatMap(({ ingredients }) =>
    ingredients.flatMap(({ text, line }): Problem[] => {
      const { doubtful } = readAmounts(text);
      const message = `The amount "${doubtful}" is ambiguous, so "${text}" will not be scaled. Start the line with one clear number, such as "1½" or "1500g".`;
      return doubtful ? [{ line, message, severity: 'warning' }] : [];
    }),
  );
}
