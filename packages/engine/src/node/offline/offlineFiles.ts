import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bookCataloguePathOf, hrefOf, WORKER_PATH } from '../../addresses';
import type { BookCatalogue, KeptFile, OfflinePlan } from '../../browser/offline/plan';
import type { Bundle } from '../output/bundle';
import type { Site } from '../site/collectSite';
import { fingerprint } from '../cache/fingerprint';
import type { Asset } from '@site/primitives/node';
import { withinBudget } from './budget';

const IS_COMPRESSED_BY_HOSTS = /\.(html|json|m?js|css|svg|txt|webmanifest)$/;

/** The service worker and the list of books that can be saved, from the files already written to `folder`. */
export async function offlineFiles(
  folder: string,
  files: Asset[],
  { base }: Site,
  bundle: Bundle,
): Promise<Asset[]> {
  const describe = (path: string, bytes: Buffer): KeptFile => ({
    url: hrefOf(base, path),
    revision: fingerprint([bytes]).slice(0, 10),
    size: (IS_COMPRESSED_BY_HOSTS.test(path) ? gzipSync(bytes) : bytes).length,
  });

  async function kept(isWanted: (file: Asset) => boolean): Promise<KeptFile[]> {
    const found: KeptFile[] = [];
    for (const { path } of files.filter(isWanted))
      found.push(describe(path, await readFile(join(folder, path))));
    return found;
  }

  const catalogue: BookCatalogue = {
    books: await kept(({ path }) => path.endsWith('.pdf')),
    reader: await kept(({ offline }) => offline === 'reader'),
  };
  const cataloguePath = bookCataloguePathOf(bundle.codeVersion);
  const catalogueJson = Buffer.from(JSON.stringify(catalogue));

  const wanted = [
    ...(await kept(({ offline }) => offline === 'site')),
    describe(cataloguePath, catalogueJson),
  ];
  const { precache, warning } = withinBudget(wanted);
  if (warning) console.warn(warning);

  const plan: OfflinePlan = { codeVersion: bundle.codeVersion, precache, catalogue };
  return [
    { path: cataloguePath, bytes: () => catalogueJson },
    { path: WORKER_PATH, bytes: () => `self.OFFLINE_PLAN=${JSON.stringify(plan)};\n${bundle.serviceWorker}` },
  ];
}
