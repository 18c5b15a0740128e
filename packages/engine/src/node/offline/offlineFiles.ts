import { gzipSync } from 'node:zlib';
import type { Asset } from '@site/primitives/node';
import { bookCataloguePathOf, hrefOf, WORKER_PATH } from '../../addresses';
import type { BookCatalogue, KeptFile, OfflinePlan } from '../../browser/offline/plan';
import { fingerprint } from '../cache/fingerprint';
import type { Memo } from '../cache/memo';
import type { Bundle } from '../output/bundle';
import { withinBudget } from './budget';

const IS_COMPRESSED_BY_HOSTS = /\.(html|json|m?js|css|svg|txt|webmanifest)$/;

export interface OfflinePlanner {
  /** Takes each file as it is written. */
  note: (file: Asset, bytes: Buffer) => void;
  /** The service worker and the list of books that can be saved. `files` gives their order. */
  finish: (files: Asset[]) => Asset[];
}

const isBook = ({ path }: Asset): boolean => path.endsWith('.pdf');

export function planOffline(base: string, bundle: Bundle, memo: Memo): OfflinePlanner {
  const noted = new Map<Asset, KeptFile>();

  function describe(path: string, bytes: Buffer): KeptFile {
    const revision = fingerprint([bytes]);
    const size = IS_COMPRESSED_BY_HOSTS.test(path)
      ? memo.remembered(['gzipped', revision], () => gzipSync(bytes).length)
      : bytes.length;
    return { url: hrefOf(base, path), revision: revision.slice(0, 10), size };
  }

  return {
    note(file, bytes) {
      if (file.offline || isBook(file)) noted.set(file, describe(file.path, bytes));
    },
    finish(files) {
      const kept = (isWanted: (file: Asset) => boolean): KeptFile[] =>
        files.filter(isWanted).flatMap((file) => noted.get(file) ?? []);

      const catalogue: BookCatalogue = {
        books: kept(isBook),
        reader: kept(({ offline }) => offline === 'reader'),
      };
      const cataloguePath = bookCataloguePathOf(bundle.codeVersion);
      const catalogueJson = Buffer.from(JSON.stringify(catalogue));

      const wanted = [...kept(({ offline }) => offline === 'site'), describe(cataloguePath, catalogueJson)];
      const { precache, warning } = withinBudget(wanted);
      if (warning) console.warn(warning);

      const plan: OfflinePlan = { codeVersion: bundle.codeVersion, precache, catalogue };
      return [
        { path: cataloguePath, bytes: () => catalogueJson },
        {
          path: WORKER_PATH,
          bytes: () => `self.OFFLINE_PLAN=${JSON.stringify(plan)};\n${bundle.serviceWorker}`,
        },
      ];
    },
  };
}
