import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeLeniently } from '@site/primitives/core';
import type { OfflinePlan } from '../../browser/offline/plan';
import { walkFolder } from '../content/walkFolder';

const PAGE_DATA = /<script type="application\/json" id="site-data">(.*?)<\/script>/s;
const PICTURE_FIELD = /"(?:src|srcSet|pngHref)":"([^"]*)"/g;

/**
 * The files that the first release wrote to a folder. It kept no list, but its service worker names its code,
 * data and books, and its pages carry their data, which names their pictures.
 */
export function filesOfFirstRelease(folder: string): string[] {
  const read = (path: string): string => readFileSync(join(folder, path), 'utf8');
  const json = existsSync(join(folder, 'sw.js')) && /^self\.OFFLINE_PLAN=(.*);\n/.exec(read('sw.js'))?.[1];
  if (!json) return [];
  const { precache, catalogue } = JSON.parse(json) as OfflinePlan;
  const base =
    precache.find(({ url }) => url.endsWith('/offline.html'))?.url.slice(0, -'offline.html'.length) ?? '/';

  const present = walkFolder(folder).map(({ path }) => `/${path}`);
  const pages = new Map(
    present.filter((path) => path.endsWith('.html')).map((path) => [path, PAGE_DATA.exec(read(path))?.[1]]),
  );
  const pictures = [...pages.values()].flatMap((data = '') =>
    [...data.matchAll(PICTURE_FIELD)].flatMap(([, addresses = '']) => addresses.split(' ')),
  );
  const planned = [...precache, ...catalogue.books, ...catalogue.reader].map(({ url }) => url);
  const named = new Set([...planned, ...pictures].map((url) => decodeLeniently(url.slice(base.length - 1))));

  const isOurs = (path: string): boolean =>
    named.has(path) ||
    Boolean(pages.get(path)) ||
    /^\/(sw\.js$|pdfjs\/[\d.]+-\w{6}\/|assets\/.*-[\w-]{8}\.woff$)/.test(path) ||
    (path === '/sitemap.xml' && /^<url><loc>[^<]*<\/loc><\/url>\n<\/urlset>/m.test(read(path))) ||
    (path === '/robots.txt' && /^User-agent: \*\nAllow: \/\nSitemap: \S+\n$/.test(read(path)));
  return present.filter(isOurs);
}
