import type { Book } from '../Book';

/** Long enough for any browser to have started the download. */
const URL_LIFETIME = 60_000;

/** Saves the document to the reader's device, with whatever has been filled in. */
export async function download({ pdf, fileName, form }: Book): Promise<void> {
  const bytes = await (pdf.annotationStorage.size > 0 ? pdf.saveDocument() : pdf.getData());
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/pdf' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME);
  form.update({ isAtRisk: false });
}
