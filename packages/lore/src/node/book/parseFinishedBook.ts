import type { Problem } from '@site/primitives/core';
import { parseYaml } from '@site/primitives/node';
import { z } from 'zod';
import type { Entry } from '../../core/tree';
import type { Wiki } from '../../core/wiki';
import { followLink } from '../checkLinks';
import { commonFields, sitePath, text } from '../schemas';
import type { Named } from './parseBook';

/** How many pages a PDF has, if that can be read without a password. */
export async function countPages(bytes: Uint8Array): Promise<number | undefined> {
  const { PDFDocument } = await import('@cantoo/pdf-lib');
  try {
    return (await PDFDocument.load(bytes, { updateMetadata: false })).getPageCount();
  } catch {
    return undefined;
  }
}

interface FinishedBook {
  title?: string;
  /** Where its page in the reader is. */
  path?: string;
  sheet?: Named;
  pages: Map<Entry, number>;
}

/** Reads the file beside an owner's own PDF, which gives its title and the page of each entry. */
export function parseFinishedBook(
  input: string | Uint8Array,
  wiki: Wiki,
  pageCount = Infinity,
): { value: FinishedBook; problems: Problem[] } {
  const page = z.int().min(1).max(pageCount, `The PDF has only ${pageCount} pages.`);
  const schema = z.strictObject({
    ...commonFields,
    title: text.optional(),
    path: sitePath.optional(),
    sheet: text.optional(),
    pages: z.record(z.string(), page).nullish(),
  });
  const { value, problems, lineOf } = parseYaml(input, schema);
  const pages = new Map<Entry, number>();
  for (const [target, number] of Object.entries(value?.pages ?? {})) {
    const link = followLink({ target, line: lineOf(['pages', target]) }, wiki);
    problems.push(...link.problems);
    if (link.spot) pages.set(link.spot.entry, number);
  }
  const sheet = value?.sheet ? { path: value.sheet, line: lineOf(['sheet']) } : undefined;
  return { value: { title: value?.title, path: value?.path, sheet, pages }, problems };
}
