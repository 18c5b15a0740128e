import { distance } from 'fastest-levenshtein';
import { foldText } from '../core/foldText';

/** The candidate that is fewest edits from `typed`, ignoring case and accents, for "did you mean" hints. */
export function nearestMatch(
  typed: string,
  candidates: Iterable<string>,
  maxEdits = Infinity,
): string | undefined {
  const folded = foldText(typed);
  let nearest: string | undefined;
  let fewest = maxEdits + 1;
  for (const candidate of candidates) {
    const edits = distance(folded, foldText(candidate));
    if (edits < fewest) [nearest, fewest] = [candidate, edits];
  }
  return nearest;
}
