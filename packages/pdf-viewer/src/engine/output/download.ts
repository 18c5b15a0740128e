import type { Book } from '../Book';
import { nameOf } from '../forms/Roster';
import { fillIn, type Filled } from './fillIn';

/** Long enough for any browser to have started the download. */
const URL_LIFETIME = 60_000;

/** With several characters, each one's file is named after it. */
function fileNameOf({ fileName, roster }: Book): string {
  const { characters, current } = roster.get();
  if (characters.length < 2) return fileName;
  const name = nameOf(current, characters.indexOf(current)).slice(0, 60);
  return `${fileName.replace(/\.pdf$/i, '')} - ${name}.pdf`;
}

/** Saves the document to the reader's device, with whatever has been filled in. Returns any warning. */
export async function download(book: Book): Promise<string | undefined> {
  const { pdf, form } = book;
  const fileName = fileNameOf(book);
  const { bytes, warning }: Pick<Filled, 'bytes' | 'warning'> =
    form.answered().length > 0
      ? await fillIn(book, 'download')
      : { bytes: (await pdf.getData()) as Filled['bytes'] };
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/pdf' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME);
  form.update({ isAtRisk: false });
  return warning;
}
