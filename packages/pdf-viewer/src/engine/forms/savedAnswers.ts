import { createStore } from '@site/primitives';

/** A text, a tick, or the choices in a list. Null marks a widget that has not been touched. */
export type Answer = string | boolean | string[] | null;

/** By field name, with one answer for each of the field's widgets, as a group of radio buttons has several. */
export type Answers = Record<string, Answer[]>;

export function isAnswer(value: unknown): value is Answer {
  if (Array.isArray(value)) return value.every((choice) => typeof choice === 'string');
  return value === null || typeof value === 'string' || typeof value === 'boolean';
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isAnswers(value: unknown): value is Answers {
  return (
    isRecord(value) && Object.values(value).every((field) => Array.isArray(field) && field.every(isAnswer))
  );
}

const forms = createStore<Record<string, Answers>>({
  key: 'pdf-viewer:forms',
  version: 1,
  initial: {},
  read(data) {
    if (!isRecord(data)) return undefined;
    return Object.fromEntries(
      Object.entries(data).filter((form): form is [string, Answers] => isAnswers(form[1])),
    );
  },
});

export function findAnswers(key: string): Answers {
  return forms.get()[key] ?? {};
}

/** Adds to a form's answers. Returns false if the browser would not keep them. */
export function saveAnswers(key: string, answers: Answers): boolean {
  return forms.set({ ...forms.get(), [key]: { ...findAnswers(key), ...answers } });
}

export function forgetAnswers(key: string): void {
  const { [key]: forgotten, ...others } = forms.get();
  if (forgotten) forms.set(others);
}
