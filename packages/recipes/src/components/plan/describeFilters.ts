import type { RecipeFilters } from '../../core/browse/filters';
import { formatMinutes } from '../../core/durations';

/** "vegan, free from nuts, within 45 min". Empty with no filter. */
export function describeFilters({
  text,
  category,
  course,
  diet,
  without,
  minutes,
  have,
}: RecipeFilters): string {
  return [
    text && `“${text}”`,
    category,
    course,
    diet,
    without.length > 0 && `free from ${without.join(' and ')}`,
    minutes && `within ${formatMinutes(minutes)}`,
    have && `using ${have}`,
  ]
    .filter(Boolean)
    .join(', ');
}
