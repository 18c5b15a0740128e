import type { Problem } from '@site/primitives/core';
import { readAmounts } from '../amounts/readAmounts';
import type { ReadGroup } from './ingredients';
import type { Section } from './sections';
import type { ReadStep } from './steps';

export function missingParts(
  sections: Section[],
  groups: ReadGroup[],
  steps: ReadStep[],
  lastLine: number,
): Problem[] {
  const lineOf = (role: Section['role']): number | undefined =>
    sections.find((section) => section.role === role)?.opener?.number;
  const problems: Problem[] = [];
  if (!groups.some(({ ingredients }) => ingredients.length > 0)) {
    const message = 'This recipe has no ingredients. List them under a heading "Ingredients".';
    problems.push({ line: lineOf('ingredients') ?? 1, message });
  }
  if (steps.length === 0) {
    const message =
      'This recipe has no method. Write its steps under a heading "Method", "Directions", "Steps" or "Instructions".';
    problems.push({ line: lineOf('method') ?? lastLine, message });
  }
  return problems;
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
