import type { Problem } from '@site/primitives/core';

/** A file that cannot be read as a recipe. */
export class RecipeError extends Error {
  override readonly name = 'RecipeError';
  /** Everything that is wrong, each with its line. */
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map(({ line, message }) => `Line ${line}: ${message}`).join('\n'));
    this.problems = problems;
  }
}
