import { copyFit, type Ending, type Fit } from './copyFit';
import { writeManuscript, type BookSource } from './manuscript';
import { readTemplates, startTypst, TypesettingError, type Typst } from './typst';

export interface TypesetBook {
  pdf: Uint8Array;
  /** The same pages, with blanks for spoilers and for what only points elsewhere, such as the index. It is set when it is read. */
  readonly searchablePdf: Uint8Array;
  /** The page of each entry, counted from 1, by `anchorOf`, and of each part, by `anchorOfPart`. */
  pages: Map<string, number>;
}

/** Work that is slow, with everything that its result depends on, so that a host can cache it. */
export interface Job<T> {
  inputs: (string | Uint8Array)[];
  /** Rejects with a `TypesettingError`. */
  run: () => Promise<T>;
}

/** Tries each picture alone, because Typst's message for a bad one does not say which it is. */
function addPictures(typst: Typst, pictures: BookSource['pictures']): void {
  [...pictures].forEach(([path, { bytes, format }], index) => {
    const file = `/${index}.${format}`;
    typst.addFile(file, bytes);
    try {
      typst.run('picture.typ', { file });
    } catch (error) {
      throw new TypesettingError((error as Error).message, path);
    }
  });
}

function fitChapter(typst: Typst, common: object, chapter: object): Fit {
  return copyFit((fit) => {
    const [ending] = typst.run('trial.typ', { ...common, chapter, fit }).query<Ending>('ending');
    if (!ending) throw new TypesettingError('A chapter did not report where it ended.');
    return ending;
  });
}

/** Typst scatters a page's small objects through the file. Packed together, a reader needs few ranges to open it. */
async function repack(pdf: Uint8Array): Promise<Uint8Array> {
  const { PDFDocument } = await import('@cantoo/pdf-lib');
  const document = await PDFDocument.load(pdf, { updateMetadata: false, parseSpeed: Infinity });
  return document.save({ objectsPerTick: Infinity });
}

export function typesetBook(book: BookSource): Job<TypesetBook> {
  const manuscript = writeManuscript(book);
  const { parts, ...common } = manuscript;
  const chapters = parts.filter(({ kind }) => kind === 'chapter');
  const pictureBytes = [...book.pictures.values()].map(({ bytes }) => bytes);

  async function run(): Promise<TypesetBook> {
    const typst = await startTypst(book.fonts);
    addPictures(typst, book.pictures);
    const fits = chapters.map((chapter) => fitChapter(typst, common, chapter));
    const whole = typst.run('book.typ', { ...manuscript, fits });
    const pages = new Map(whole.query<[string, number]>('entry-page'));
    const pdf = await repack(whole.pdf());
    return {
      pdf,
      pages,
      get searchablePdf() {
        return typst.run('book.typ', { ...manuscript, fits, isForSearch: true }).pdf();
      },
    };
  }

  return {
    inputs: [JSON.stringify(manuscript), ...readTemplates(), ...pictureBytes, ...(book.fonts ?? [])],
    run,
  };
}
