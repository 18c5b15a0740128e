import type { RichText, Span } from '../richText';
import { AFTER, BEFORE } from './cues';
import { findMeasures, type Measure } from './measures';
import { isNeverAnAmount, isUnreadable, type Role } from './numberRoles';
import { surroundings, type Quantity } from './quantities';

const PORTIONS = /\b(?:each(?! side)|every|per|apiece|at a time|balls?|portions?|repeat)\b/i;
/** What the recipe makes is measured out by the portion: "ladle in ¼ cup batter". */
const MADE = /^ (?:of )?(?:the )?(?:\w+ )?(?:mixture|batter|dough|filling)\b/i;

/** The words around a span, as far as the nearest `boundary` on either side. */
function within(step: string, span: Span, boundary: RegExp): string {
  const { before, after } = surroundings(step, span);
  return `${before.split(boundary).at(-1)} ${after.split(boundary)[0]}`;
}

/** Whether the sentence is about one portion or batch of several. */
export const isAboutPortions = (step: string, span: Span): boolean =>
  PORTIONS.test(within(step, span, /[.;!?](?:\s|$)/));

function roleInStep(step: string, measure: Measure): Role {
  const { before, after } = surroundings(step, measure);
  const isTool = /^an? /i.test(step.slice(measure.start)) && !after.startsWith(' of ');
  if (!measure.unit || isTool || isNeverAnAmount(step, measure) || measure.gap === '-') return 'stays';
  // "Add the 400g tin" may be one of several.
  if (AFTER.containers.test(after)) return 'unclear';
  if (AFTER.vessel.test(after) || AFTER.holder.test(after) || BEFORE.times.test(before)) return 'stays';
  if (isUnreadable(step, measure)) return 'unclear';
  // "1 tsp each of cumin and salt"
  if (/^ each (?!and |then |time|side)[^.]*\band /.test(after)) return 'grows';
  if (!isAboutPortions(step, measure)) return MADE.test(after) ? 'unclear' : 'grows';
  return PORTIONS.test(within(step, measure, /[.,;!?]\s| and | then /)) ? 'stays' : 'unclear';
}

/** The amounts in a step that grow with the recipe, and those that may or may not. */
export function readStepAmounts({ text, marks = [] }: RichText): { growing: Quantity[]; unclear: Span[] } {
  const roles = findMeasures(text).map((measure) => {
    const mark = marks.find(
      ({ kind, start, end }) => kind === 'amount' && start <= measure.start && measure.start < end,
    );
    if (mark?.kind !== 'amount') return { measure, role: roleInStep(text, measure) };
    const grows = !mark.isFixed && mark.start === measure.start;
    return { measure, role: !grows ? 'stays' : isUnreadable(text, measure) ? 'unclear' : 'grows' };
  });
  return {
    growing: roles.flatMap(({ measure, role }) => (role === 'grows' ? measure.parts : [])),
    unclear: roles.flatMap(({ measure, role }) => (role === 'unclear' ? measure : [])),
  };
}
