import type { PDFDocumentProxy } from 'pdfjs-dist';
import { Observable } from '../Observable';
import { findAnswers, forgetAnswers, isAnswer, saveAnswers, type Answer, type Answers } from './savedAnswers';

export interface FormState {
  hasFields: boolean;
  /** There are answers that neither the browser nor a saved file holds. */
  isAtRisk: boolean;
}

type Fields = Map<string, { id: string }[]>;

/**
 * Keeps what is typed into a document's form in the browser, by field name, so that it outlasts a reload
 * and a new edition of the file.
 */
export class Form extends Observable<FormState> {
  readonly #pdf: PDFDocumentProxy;
  readonly #key: string | undefined;
  readonly #lastSaved = new Map<string, string>();
  #fields: Promise<Fields> | undefined;

  /** With no key, nothing is kept. */
  constructor(pdf: PDFDocumentProxy, key: string | undefined) {
    super({ hasFields: false, isAtRisk: false });
    this.#pdf = pdf;
    this.#key = key;
  }

  /** Call before any page is drawn. */
  async restore(): Promise<void> {
    const saved = Object.entries(this.#key ? findAnswers(this.#key) : {});
    if (saved.length === 0) return;
    const fields = await this.#readFields();
    for (const [name, answers] of saved) {
      this.#lastSaved.set(name, JSON.stringify(answers));
      fields.get(name)?.forEach(({ id }, index) => {
        const value = answers[index] ?? null;
        if (value !== null) this.#pdf.annotationStorage.setValue(id, { value });
      });
    }
  }

  async watch(container: HTMLElement, signal: AbortSignal): Promise<void> {
    const fields = await this.#readFields();
    if (fields.size === 0) return;
    this.update({ hasFields: true });
    for (const edit of ['input', 'change'])
      container.addEventListener(edit, () => this.#save(fields), { signal });
    window.addEventListener('beforeunload', (event) => this.get().isAtRisk && event.preventDefault(), {
      signal,
    });
  }

  /** Takes effect when the document is next opened. */
  forget(): void {
    if (this.#key) forgetAnswers(this.#key);
  }

  #readFields(): Promise<Fields> {
    return (this.#fields ??= this.#pdf.getFieldObjects().then(
      (fields) => new Map(fields ?? []) as Fields,
      () => new Map(),
    ));
  }

  #answerOf({ id }: { id: string }): Answer {
    const { value } = (this.#pdf.annotationStorage.getRawValue(id) ?? {}) as { value?: unknown };
    return isAnswer(value) ? value : null;
  }

  /** Writes only what changed here, so that two tabs do not undo each other. */
  #save(fields: Fields): void {
    const changes: Answers = {};
    for (const [name, widgets] of fields) {
      const answers = widgets.map((widget) => this.#answerOf(widget));
      const text = JSON.stringify(answers);
      if (answers.every((answer) => answer === null) || text === this.#lastSaved.get(name)) continue;
      this.#lastSaved.set(name, text);
      changes[name] = answers;
    }
    if (Object.keys(changes).length > 0)
      this.update({ isAtRisk: !(this.#key && saveAnswers(this.#key, changes)) });
  }
}
