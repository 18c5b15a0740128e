import { editRichText, type RichText } from '../richText';
import { convertEdits, type Measures } from './convert';
import { scaleLineEdits, scaleStepEdits } from './scale';

/** How the cook wants the recipe. */
export interface Adjustment {
  factor: number;
  measures: Measures;
}

const converted = (rich: RichText, measures: Measures): RichText =>
  editRichText(rich, convertEdits(rich.text, measures));

export function adjustIngredient(line: RichText, { factor, measures }: Adjustment): RichText {
  return converted(editRichText(line, scaleLineEdits(line.text, factor)), measures);
}

export function adjustStep(step: RichText, { factor, measures }: Adjustment): RichText {
  return converted(editRichText(step, scaleStepEdits(step.text, factor)), measures);
}
