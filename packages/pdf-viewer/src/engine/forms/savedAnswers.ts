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

/** One filling-in of a form. */
export interface Character {
  id: string;
  /** What the player has named it, if anything. */
  name?: string;
  answers: Answers;
}

interface SavedForm {
  characters: Character[];
  /** The one that a new visit opens. */
  lastId: string;
}

export const FIRST_ID = 'first';

function isCharacter(value: unknown): value is Character {
  const { id, name = '', answers } = isRecord(value) ? value : {};
  return typeof id === 'string' && typeof name === 'string' && isAnswers(answers);
}

function readForm(saved: unknown, version: number): SavedForm | undefined {
  // Version 1 kept one set of answers for each form.
  if (version === 1)
    return isAnswers(saved)
      ? { characters: [{ id: FIRST_ID, answers: saved }], lastId: FIRST_ID }
      : undefined;
  if (!isRecord(saved) || !Array.isArray(saved.characters)) return undefined;
  return { characters: saved.characters.filter(isCharacter), lastId: String(saved.lastId) };
}

/** By the document's key. */
export const savedForms = createStore<Record<string, SavedForm | undefined>>({
  key: 'pdf-viewer:forms',
  version: 2,
  initial: {},
  read(data, version) {
    if (!isRecord(data)) return undefined;
    return Object.fromEntries(Object.entries(data).map(([key, saved]) => [key, readForm(saved, version)]));
  },
});
