import type { Answer } from './savedAnswers';

/** One of the places where a field is shown, as pdf.js describes it. */
export interface Widget {
  id: string;
  /** What the file itself holds for the field. */
  value?: unknown;
  /** What a tick box or a radio button stands for. */
  exportValues?: unknown;
}

/** Changes a widget that pdf.js has drawn already. No answer puts back what the file holds. */
export function showAnswer(
  container: HTMLElement,
  { id, value, exportValues }: Widget,
  answer: Answer,
): void {
  const control = container.querySelector(`[data-element-id="${id}"]`);
  if (control instanceof HTMLSelectElement) {
    const chosen = [answer ?? value].flat();
    control.selectedIndex = -1;
    for (const option of control.options) if (chosen.includes(option.value)) option.selected = true;
  } else if (control instanceof HTMLInputElement && /checkbox|radio/.test(control.type)) {
    control.checked = answer === null ? value === exportValues : answer === true;
  } else if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) {
    control.value = String(answer ?? value ?? '');
  }
}
