import type { Recipe } from '../recipe';
import { plainText } from '../richText';

/** One line for link previews: the recipe's description, or else the first sentence of its introduction. */
export function describeRecipe({ description, introduction, title }: Recipe): string {
  const prose = plainText(introduction.filter(({ type }) => type === 'paragraph'));
  return description ?? /^.{20,200}?[.!?](?=\s|$)/.exec(prose)?.[0] ?? `A recipe for ${title}.`;
}
