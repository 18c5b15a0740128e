/** A failure whose message is written for the person reading. */
export class LoadFailure extends Error {
  static notFound = (): LoadFailure => new LoadFailure('Not found: there is no PDF at this address.');
  static offline = (): LoadFailure =>
    new LoadFailure('The file could not be fetched. Check your connection.');
  static noReader = (): LoadFailure =>
    new LoadFailure('The reader could not be fetched. Check your connection.');
  static oldBrowser = (): LoadFailure =>
    new LoadFailure('This browser is too old to show the document here.');
}

const PDFJS_CAUSES: Record<string, string> = {
  InvalidPDFException: 'The file is damaged, or is not a PDF.',
  PasswordException: 'It cannot be opened without its password.',
  NotReadableError: 'The file has been moved or changed. Choose it again.',
};

export function causeOf(error: unknown): string {
  return error instanceof Error ? (PDFJS_CAUSES[error.name] ?? error.message) : String(error);
}
