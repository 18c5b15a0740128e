import type { Parsed } from '@site/primitives/core';
import { ASSET_NAMES } from '../core/assetNames';
import type { PageText } from '../core/bookSearchRecords';
import { flowText, pagesAsProse } from '../core/flowText';
import { completeLabels } from '../core/pageLabels';
import { pdfjsFile } from './pdfjsAssets';
import { readHeadings } from './readHeadings';

/** pdf.js's legacy build supplies everything that Node 20 lacks but this. */
function supplyWithResolvers(): void {
  if ('withResolvers' in Promise) return;
  Object.assign(Promise, {
    withResolvers() {
      const resolvers = {};
      const promise = new Promise((resolve, reject) => Object.assign(resolvers, { resolve, reject }));
      return { ...resolvers, promise };
    },
  });
}

function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.name === 'PasswordException' ? 'It needs a password.' : error.message;
}

/** The text of each page. A broken or locked file gives a warning instead. */
export async function readPageTexts(bytes: Uint8Array): Promise<Parsed<PageText[]>> {
  supplyWithResolvers();
  // In an app's bundle, pdf.js would not find its worker.
  const { getDocument, VerbosityLevel } = await import(
    /* webpackIgnore: true */ 'pdfjs-dist/legacy/build/pdf.mjs'
  );
  const task = getDocument({
    // A copy, because pdf.js takes the buffer for itself.
    data: new Uint8Array(bytes),
    cMapUrl: `${pdfjsFile(ASSET_NAMES.cmaps)}/`,
    standardFontDataUrl: `${pdfjsFile(ASSET_NAMES.fonts)}/`,
    verbosity: VerbosityLevel.ERRORS,
  });
  try {
    const pdf = await task.promise;
    const flowed: string[] = [];
    while (flowed.length < pdf.numPages) {
      const { items } = await (await pdf.getPage(flowed.length + 1)).getTextContent();
      flowed.push(flowText(items.filter((item) => 'str' in item)).text);
    }
    const [texts, headings] = [pagesAsProse(flowed), await readHeadings(pdf)];
    const pages = completeLabels(await pdf.getPageLabels(), pdf.numPages).map((label, index) => ({
      label,
      text: texts[index] ?? '',
      heading: pdf.numPages > 1 ? headings[index] : undefined,
    }));
    return { value: pages, problems: [] };
  } catch (error) {
    const message = `The text of this PDF cannot be read, so search leaves it out. ${explain(error)}`;
    return { value: undefined, problems: [{ line: 1, message, severity: 'warning' }] };
  } finally {
    await task.destroy();
  }
}
