export interface KeptFile {
  url: string;
  /** Changes with the file's bytes. */
  revision: string;
  /** Bytes over the network. */
  size: number;
}

export interface BookCatalogue {
  books: KeptFile[];
  /** What the PDF reader needs in order to show any book. */
  reader: KeptFile[];
}

/** What the build tells the service worker. */
export interface OfflinePlan {
  codeVersion: string;
  precache: KeptFile[];
  catalogue: BookCatalogue;
}

/** Sites under different sub-paths of one host share its caches, so each names its own. */
export function cacheName(purpose: string): string {
  return `site:${import.meta.env.BASE_URL}:${purpose}`;
}
