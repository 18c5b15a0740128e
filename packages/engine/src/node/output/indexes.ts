import { buildSearchIndex } from '@site/layout/core';
import { hrefOf, searchIndexPathOf } from '../../addresses';
import type { Site } from '../site/collectSite';
import type { Asset } from '@site/primitives/node';
import { escapeMarkup } from './html';

export function searchIndexFile(site: Site, codeVersion: string): Asset {
  return {
    path: searchIndexPathOf(codeVersion),
    offline: 'site',
    bytes: async () => JSON.stringify(buildSearchIndex(await site.searchRecords())),
  };
}

/** A sitemap holds whole addresses, so there is one only when the owner has said where the site is. */
export function sitemapFiles({ origin, base, pages }: Site): Asset[] {
  if (!origin) return [];
  const urls = [...pages.keys()]
    .sort()
    .map((path) => `<url><loc>${escapeMarkup(origin + hrefOf(base, path))}</loc></url>`);
  const sitemap = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...urls,
    '</urlset>\n',
  ].join('\n');
  const robots = `User-agent: *\nAllow: /\nSitemap: ${origin}${base}sitemap.xml\n`;
  // Crawlers look for robots.txt only at the top of a host.
  return [
    { path: '/sitemap.xml', bytes: () => sitemap },
    ...(base === '/' ? [{ path: '/robots.txt', bytes: () => robots }] : []),
  ];
}
