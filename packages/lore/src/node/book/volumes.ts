import { posix } from 'node:path';
import { titleFromName } from '@site/primitives/core';
import type { Entry } from '../../core/tree';
import { spotsOf } from '../../core/walk';
import { leaveOut, type Host, type SourceFile } from '../host';
import { parseSheet } from '../sheet/parseSheet';
import { typesetSheet } from '../sheet/typesetSheet';
import { gatherBook, type Workshop } from './gatherBook';
import { anchorOf } from './manuscript';
import type { Named } from './parseBook';
import { countPages, parseFinishedBook } from './parseFinishedBook';
import { setBook } from './setBook';
import { TypesettingError } from './typst';

/** A PDF, whoever made it. */
export interface Volume {
  title: string;
  /** Where the owner wants its page in the reader. */
  readerPath?: string;
  /** The sheet that its settings name, and their file. */
  sheet?: Named & { file: SourceFile };
  pdf: Uint8Array;
  /** The same pages, holding only what search may quote. */
  searchablePdf: Uint8Array;
  /** Where each entry is, so far as that is known. */
  pages: ReadonlyMap<Entry, number>;
}

async function makeBook(workshop: Workshop, file: SourceFile): Promise<Volume | undefined> {
  const book = gatherBook(workshop, file);
  if (!book) return undefined;
  const { pdf, searchablePdf, pages: byAnchor } = await setBook(workshop, book);
  const pages = book.wiki.pages.flatMap(spotsOf).flatMap((spot) => {
    const page = byAnchor.get(anchorOf(spot));
    return page ? [[spot.entry, page] as const] : [];
  });
  const { title, path: readerPath } = book;
  return { title, readerPath, pdf, searchablePdf: await searchablePdf(), pages: new Map(pages) };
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

/** What the typesetting of a `book.yaml` or `sheet.yaml` gives. If Typst refuses it, that is reported. */
export async function unlessRefused<T>(
  host: Host,
  plan: SourceFile,
  work: Promise<T>,
): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof TypesettingError)) throw error;
    const name = posix.basename(posix.dirname(plan.path));
    leaveOut(host, plan, `${name}.pdf cannot be typeset, so it is left out: ${error.message}`);
    return undefined;
  }
}

/** Typesets the `book.yaml` or `sheet.yaml` in a folder, if there is one. A failure is reported. */
export async function typesetVolume(workshop: Workshop, folder: string): Promise<Volume | undefined> {
  const { host } = workshop;
  const book = host.content.find(`${folder}/book.yaml`);
  const plan = book ?? host.content.find(`${folder}/sheet.yaml`);
  return plan && unlessRefused(host, plan, book ? makeBook(workshop, plan) : makeSheet(host, plan));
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
  const sheet = value.sheet && { ...value.sheet, file: positions };
  return { ...volume, title: value.title ?? volume.title, readerPath: value.path, sheet, pages: value.pages };
}
