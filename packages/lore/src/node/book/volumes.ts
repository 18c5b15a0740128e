import { posix } from 'node:path';
import { titleFromName } from '@site/primitives/core';
import type { Entry } from '../../core/tree';
import { spotsOf } from '../../core/walk';
import { leaveOut, type Host, type SourceFile } from '../host';
import { parseSheet } from '../sheet/parseSheet';
import { typesetSheet } from '../sheet/typesetSheet';
import { gatherBook, type Workshop } from './gatherBook';
import { anchorOf, type BookSource } from './manuscript';
import { countPages, parseFinishedBook } from './parseFinishedBook';
import { typesetBook, type TypesetBook } from './typesetBook';
import { TypesettingError } from './typst';

/** A PDF, whoever made it. */
export interface Volume {
  title: string;
  /** Where the owner wants its page in the reader. */
  readerPath?: string;
  pdf: Uint8Array;
  /** The same pages, holding only what search may quote. */
  searchablePdf: Uint8Array;
  /** Where each entry is, so far as that is known. */
  pages: ReadonlyMap<Entry, number>;
}

async function typeset(workshop: Workshop, source: BookSource): Promise<Volume> {
  const job = typesetBook(source);
  let running: Promise<TypesetBook> | undefined;
  const cached = (name: string, pick: (book: TypesetBook) => Uint8Array | string): Promise<Buffer> =>
    workshop.host.cached([name, ...job.inputs], async () => pick(await (running ??= job.run())));
  const pdf = await cached('book', (book) => book.pdf);
  const searchablePdf = await cached('searchable book', (book) => book.searchablePdf);
  const pageList = await cached('pages', (book) => JSON.stringify([...book.pages]));

  const byAnchor = new Map<string, number>(JSON.parse(pageList.toString()));
  const pages = source.wiki.pages.flatMap(spotsOf).flatMap((spot) => {
    const page = byAnchor.get(anchorOf(spot));
    return page ? [[spot.entry, page] as const] : [];
  });
  return { title: source.title, pdf, searchablePdf, pages: new Map(pages) };
}

async function makeBook(workshop: Workshop, file: SourceFile): Promise<Volume | undefined> {
  const source = await gatherBook(workshop, file);
  if (!source) return undefined;
  const pictures = new Map(source.pictures);
  for (;;) {
    try {
      return { ...(await typeset(workshop, { ...source, pictures })), readerPath: source.path };
    } catch (error) {
      if (!(error instanceof TypesettingError && error.picture)) throw error;
      const message = `This picture cannot be typeset, so ${source.title} goes without it: ${error.message}`;
      const path = pictures.get(error.picture)?.source ?? error.picture;
      workshop.host.report({ path }, [{ line: 1, message, severity: 'warning' }]);
      pictures.delete(error.picture);
    }
  }
}

async function makeSheet(host: Host, file: SourceFile): Promise<Volume | undefined> {
  const { value: plan, problems } = parseSheet(file.read());
  host.report(file, problems);
  if (!plan) return undefined;
  const job = typesetSheet(plan);
  const pdf = await host.cached(['sheet', ...job.inputs], job.run);
  return {
    title: [plan.title, plan.subtitle].join(' ').trim(),
    readerPath: plan.path,
    pdf,
    searchablePdf: pdf,
    pages: new Map(),
  };
}

/** Typesets the `book.yaml` or `sheet.yaml` in a folder, if there is one. A failure is reported. */
export async function typesetVolume(workshop: Workshop, folder: string): Promise<Volume | undefined> {
  const { host } = workshop;
  const book = host.content.find(`${folder}/book.yaml`);
  const plan = book ?? host.content.find(`${folder}/sheet.yaml`);
  if (!plan) return undefined;
  try {
    return await (book ? makeBook(workshop, plan) : makeSheet(host, plan));
  } catch (error) {
    if (!(error instanceof TypesettingError)) throw error;
    leaveOut(
      host,
      plan,
      `${posix.basename(folder)}.pdf cannot be typeset, so it is left out: ${error.message}`,
    );
    return undefined;
  }
}

export const isPdf = (bytes: Uint8Array): boolean => Buffer.from(bytes.subarray(0, 1024)).includes('%PDF-');

/** The owner's own PDF, with the title and pages that the YAML file beside it gives. */
export async function readFinishedVolume({ host, library }: Workshop, file: SourceFile): Promise<Volume> {
  const pdf = file.read();
  const { dir, name } = posix.parse(file.path);
  const volume = { title: titleFromName(name), pdf, searchablePdf: pdf, pages: new Map<Entry, number>() };
  if (!isPdf(pdf)) {
    leaveOut(host, file, 'This file is not a PDF, so it is left out. Export it again.');
    return volume;
  }
  const positions = host.content.find(posix.join(dir, `${name}.yaml`));
  if (!positions) return volume;
  const { value, problems } = parseFinishedBook(positions.read(), library.wiki, await countPages(pdf));
  host.report(positions, problems);
  return { ...volume, title: value.title ?? volume.title, readerPath: value.path, pages: value.pages };
}
