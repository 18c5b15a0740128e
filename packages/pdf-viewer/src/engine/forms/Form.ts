import type { PDFDocumentProxy } from 'pdfjs-dist';
import { Observable } from '../Observable';
import type { Roster } from './Roster';
import { isAnswer, type Answer } from './savedAnswers';
import { showAnswer, type Widget } from './showAnswer';

export interface FormState {
  hasFields: boolean;
  /** There are answers that neither the browser nor a saved file holds. */
  isAtRisk: boolean;
}

type Fields = Map<string, Widget[]>;
type Differences = [name: string, held: Answer[]][];

const isSame = (a: Answer[], b: Answer[] = []): boolean =>
  a.every((answer, index) => JSON.stringify(answer) === JSON.stringify(b[index] ?? null));

/**
 * Keeps a document's fields and the current character's answers alike. Answers go by field name, so that
 * they outlast a new edition of the file.
 */
export class Form extends Observable<FormState> {
  readonly #pdf: PDFDocumentProxy;
  readonly #roster: Roster;
  #fields: Promise<Fields> | undefined;

  constructor(pdf: PDFDocumentProxy, roster: Roster) {
    super({ hasFields: false, isAtRisk: false });
    this.#pdf = pdf;
    this.#roster = roster;
  }

  /** Call before any page is drawn. */
  async restore(): Promise<void> {
    if (this.answered().length > 0) this.#show(await this.#readFields());
  }

  async watch(container: HTMLElement, signal: AbortSignal): Promise<void> {
    const fields = await this.#readFields();
    if (fields.size === 0) return;
    // While the book was opening, something may have been typed, here or in another tab.
    const typed = this.#differences(fields);
    this.#roster.watch(signal);
    this.#record(typed);
    const follow = (): void => {
      this.#show(fields, container);
      this.update({ hasFields: true, isAtRisk: !this.#roster.get().isSaved && this.answered().length > 0 });
    };
    this.#roster.subscribe(follow);
    follow();
    for (const edit of ['input', 'change'])
      container.addEventListener(edit, () => this.#record(this.#differences(fields)), { signal });
    window.addEventListener('beforeunload', (event) => this.get().isAtRisk && event.preventDefault(), {
      signal,
    });
  }

  /** The names of the fields that have been touched. */
  answered(): string[] {
    return Object.keys(this.#roster.get().current.answers);
  }

  /** The answers to some fields, by the id of each widget. */
  async widgetAnswers(names: string[]): Promise<[id: string, answer: Answer][]> {
    const fields = await this.#readFields();
    const widgets = names.flatMap((name) => fields.get(name) ?? []);
    return widgets.flatMap((widget) => (this.#answerOf(widget) ? [[widget.id, this.#answerOf(widget)]] : []));
  }

  #readFields(): Promise<Fields> {
    return (this.#fields ??= this.#pdf.getFieldObjects().then(
      (fields) => new Map(fields ?? []) as Fields,
      () => new Map(),
    ));
  }

  #answerOf({ id }: Widget): Answer {
    const { value } = (this.#pdf.annotationStorage.getRawValue(id) ?? {}) as { value?: unknown };
    return isAnswer(value) ? value : null;
  }

  /** The fields whose widgets do not hold the character's answers, each with what they do hold. */
  #differences(fields: Fields): Differences {
    const answers = new Map(Object.entries(this.#roster.get().current.answers));
    return [...fields]
      .map(([name, widgets]): [string, Answer[]] => [name, widgets.map((widget) => this.#answerOf(widget))])
      .filter(([name, held]) => !isSame(held, answers.get(name)));
  }

  #show(fields: Fields, container?: HTMLElement): void {
    const { answers } = this.#roster.get().current;
    for (const [name] of this.#differences(fields)) {
      fields.get(name)?.forEach((widget, index) => {
        const value = answers[name]?.[index] ?? null;
        if (value === null) this.#pdf.annotationStorage.remove(widget.id);
        else this.#pdf.annotationStorage.setValue(widget.id, { value });
        if (container) showAnswer(container, widget, value);
      });
    }
  }

  #record(changes: Differences): void {
    if (changes.length > 0) this.#roster.record(Object.fromEntries(changes));
  }
}
