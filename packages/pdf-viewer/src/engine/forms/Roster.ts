import { createVisitMemory } from '@site/primitives';
import { onAbort } from '../lifetime';
import { Observable } from '../Observable';
import { FIRST_ID, savedForms, type Answers, type Character } from './savedAnswers';

export interface RosterState {
  characters: Character[];
  /** The one on show in this tab. */
  current: Character;
  /** False once the browser has refused to keep a change. */
  isSaved: boolean;
}

/** So that two tabs, each with its own character, are still so after a reload. */
const visits = createVisitMemory('pdf-viewer:open-characters', (id): id is string => typeof id === 'string');

const blank = (): Character => ({ id: crypto.getRandomValues(new Uint32Array(2)).join('-'), answers: {} });

/** The name that the player gave it, else the one on its sheet, else its place in the list. */
export function nameOf({ name, answers }: Character, index: number): string {
  const written = Object.entries(answers)
    .filter(([field]) =>
      /^((character|char|pc|hero)[\W_]*)?(name|nom|nombre|nome|naam)[\W\d_]*$/i.test(field),
    )
    .flatMap(([, widgets]) => widgets)
    .find((answer) => typeof answer === 'string' && answer.trim());
  return name ?? (typeof written === 'string' ? written.trim() : `Character ${index + 1}`);
}

/** A form's characters. Each change is made to what is stored now, so that two tabs do not undo each other. */
export class Roster extends Observable<RosterState> {
  readonly #key: string | undefined;
  readonly #currentVisit: () => string | undefined;

  /** With no key, nothing is kept. */
  constructor(key: string | undefined, currentVisit: () => string | undefined) {
    const { characters = [], lastId } = (key && savedForms.get()[key]) || {};
    const wanted = [visits.recall(`${currentVisit()} ${key}`), lastId];
    const [current = { id: FIRST_ID, answers: {} }] = [
      ...wanted.flatMap((id) => characters.filter((each) => each.id === id)),
      ...characters,
    ];
    super({ characters: characters.length > 0 ? characters : [current], current, isSaved: true });
    this.#key = key;
    this.#currentVisit = currentVisit;
  }

  get isKept(): boolean {
    return this.#key !== undefined;
  }

  /** Follows what other tabs do. */
  watch(signal: AbortSignal): void {
    const refresh = (): void => this.#show(this.get().current);
    onAbort(signal, savedForms.subscribe(refresh));
    refresh();
  }

  record(changes: Answers): void {
    this.#change(this.get().current.id, (each) => ({ ...each, answers: { ...each.answers, ...changes } }));
  }

  clear(): void {
    this.#change(this.get().current.id, (each) => ({ ...each, answers: {} }));
  }

  rename(id: string, name: string): void {
    this.#change(id, (each) => ({ ...each, name: name.trim() || undefined }));
  }

  add(): void {
    const added = blank();
    this.#save([...this.get().characters, added], added);
  }

  choose(character: Character): void {
    this.#save([...new Set([...this.#stored(), character])], character);
  }

  /** A form always has a character, so the last gives way to a blank one. */
  remove(id: string): void {
    const { characters, current } = this.get();
    const [first = blank(), ...others] = characters.filter((each) => each.id !== id);
    this.#save([first, ...others], current.id === id ? first : current);
  }

  #stored(): Character[] {
    return (this.#key && savedForms.get()[this.#key]?.characters) || [];
  }

  #change(id: string, change: (character: Character) => Character): void {
    const { characters, current } = this.get();
    const changed = (each: Character): Character => (each.id === id ? change(each) : each);
    this.#save(characters.map(changed), changed(current));
  }

  #save(characters: Character[], current: Character): void {
    const key = this.#key;
    this.update({ characters, current });
    const isSaved =
      !!key && savedForms.set({ ...savedForms.get(), [key]: { characters, lastId: current.id } });
    this.update({ isSaved });
  }

  /** One that another tab has deleted stays on show here, and is kept again if it is changed. */
  #show(shown: Character): void {
    const stored = this.#stored();
    const current = stored.find(({ id }) => id === shown.id);
    this.update({ characters: current ? stored : [...stored, shown], current: current ?? shown });
    const visit = this.#currentVisit();
    if (this.#key && visit) visits.keep(`${visit} ${this.#key}`, shown.id);
  }
}
