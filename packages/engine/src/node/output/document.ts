import { hrefOf } from '../../addresses';
import type { Prerendered } from '../../browser/prerender';
import { SITE_DATA_ID, tabTitle, type Page, type SiteData } from '../../browser/siteData';
import type { Site } from '../site/collectSite';
import type { NewPage } from '@site/primitives/node';
import { escapeMarkup, jsonBlock, tag } from './html';

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  // pdf.js decodes some pictures in WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob: https://*.scryfall.io",
  "font-src 'self' data: blob:",
  "connect-src 'self' https://api.scryfall.com https://*.scryfall.io",
  "worker-src 'self'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

/** What a browser needs of a page, without what was only for its HTML. */
export function pageData({ previewImage, jsonLd, listing, source, lazyParts, ...page }: NewPage): Page {
  return source?.isPrivate ? { ...page, isPrivate: true } : page;
}

/** For search engines, link previews and recipe apps. */
function crawlerTags(site: Site, page: NewPage | undefined): string[] {
  if (!page || page.path === site.notFound.path) return [tag('meta', { name: 'robots', content: 'noindex' })];
  const owner = { 'data-describes': page.path };
  const address = site.origin && site.origin + hrefOf(site.base, page.path);
  const image = page.previewImage ?? site.pages.get('/')?.previewImage;
  const openGraph = {
    type: 'website',
    site_name: site.facts.title,
    title: page.title ?? site.facts.title,
    description: page.description,
    url: address,
    image: image && site.origin ? new URL(image, site.origin).href : image,
  };
  return [
    ...Object.entries(openGraph).map(([name, content]) =>
      content ? tag('meta', { property: `og:${name}`, content, ...owner }) : '',
    ),
    tag('meta', { name: 'twitter:card', content: 'summary_large_image' }),
    address ? tag('link', { rel: 'canonical', href: address, ...owner }) : '',
    page.jsonLd ? jsonBlock({ type: 'application/ld+json', ...owner }, page.jsonLd) : '',
  ];
}

export interface DocumentParts {
  site: Site;
  codeVersion: string;
  /** The tags that load the app's fonts and scripts. */
  appTags: string[];
  /** With none, the document draws whichever page its address names. */
  content?: Prerendered & { page: NewPage };
  /** The development server needs an inline script, which the policy forbids. @default true */
  hasPolicy?: boolean;
}

export function renderDocument({
  site,
  codeVersion,
  appTags,
  content,
  hasPolicy = true,
}: DocumentParts): string {
  const page = content?.page;
  const data: SiteData = { site: { ...site.facts, codeVersion }, page: page && pageData(page) };
  // React starts with the connections and pictures that a screen wants early.
  const hints = /^(<link [^>]*>)*/.exec(content?.html ?? '')?.[0] ?? '';
  return [
    '<!doctype html>',
    '<html lang="en-GB">',
    '<head>',
    '<meta charset="utf-8">',
    hasPolicy && tag('meta', { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY }),
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeMarkup(tabTitle(site.facts.title, page?.title))}</title>`,
    tag('meta', { name: 'description', content: page?.description ?? '' }),
    tag('meta', { name: 'theme-color', content: site.theme.paper }),
    hints,
    ...site.iconLinks.map((link) => tag('link', link)),
    ...crawlerTags(site, page),
    ...appTags,
    content?.styleTags,
    site.theme.css && `<style>${site.theme.css}</style>`,
    '<noscript><style>[data-needs-script]{display:none!important}</style></noscript>',
    '</head>',
    '<body>',
    `<div id="root">${content?.html.slice(hints.length) ?? ''}</div>`,
    jsonBlock({ type: 'application/json', id: SITE_DATA_ID }, data),
    '</body>',
    '</html>',
  ]
    .filter(Boolean)
    .join('\n');
}
