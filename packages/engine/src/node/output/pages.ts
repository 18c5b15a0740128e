import { dataPathOf, NOT_KEPT_PATH, OFFLINE_SHELL_PATH } from '../../addresses';
import type { Prerendered } from '../../browser/prerender';
import type { Site } from '../site/collectSite';
import { fingerprint, sourceFingerprint } from '../cache/fingerprint';
import type { Memo } from '../cache/memo';
import type { Asset, NewPage } from '@site/primitives/node';
import type { Bundle } from './bundle';
import { pageData, renderDocument } from './document';
import { tag } from './html';
import type { Draft } from './outputFolder';
import type { OutputFile } from './writeFiles';

const ITALIC_TEXT = /<em[ >]|font(-style)?:\s*italic/;

/** A font that is found only by laying the page out arrives late, and has it laid out again. */
function fontTags(base: string, { entry, files }: Bundle, drawn?: Prerendered): string[] {
  const hasItalics = drawn && ITALIC_TEXT.test(drawn.styleTags + drawn.html);
  const fonts = (entry.assets ?? []).filter(
    (file) => file.endsWith('.woff2') && (hasItalics || !file.includes('italic')),
  );
  return [
    ...fonts.map((file) =>
      tag('link', { rel: 'preload', as: 'font', type: 'font/woff2', href: base + file, crossorigin: '' }),
    ),
    ...(entry.css ?? []).map((file) => `<style>${files.get(file)?.toString().trim()}</style>`),
  ];
}

/** A page that is already drawn fetches the app behind its pictures and fonts. The empty shell needs it first. */
function scriptTags(base: string, bundle: Bundle, page?: NewPage): string[] {
  const { screen, lazyParts = [] } = page ?? {};
  const scripts = [...new Set([screen, ...lazyParts].flatMap(bundle.scriptsFor))].map((file) => base + file);
  const source = screen ? { src: base + bundle.bootScript, 'data-app': scripts[0] } : { src: scripts[0] };
  return [
    `${tag('script', { type: 'module', ...source })}</script>`,
    ...scripts.map((href) => tag('link', { rel: 'modulepreload', href, fetchpriority: screen && 'low' })),
  ];
}

/** A page's data, for visitors who arrive from another page. */
export function pageDataFile(page: NewPage, codeVersion: string): Asset {
  return {
    path: dataPathOf(codeVersion, page.path),
    bytes: () => JSON.stringify(pageData(page)),
    offline: 'site',
  };
}

/** Each page's HTML and data. A page is drawn only if the last build's, which `memo` knows of, will not do. */
export function pageFiles(site: Site, bundle: Bundle, draft: Draft, memo: Memo): OutputFile[] {
  const { codeVersion } = bundle;
  const version = sourceFingerprint([import.meta.dirname]);

  const documentOf = (page: NewPage, drawn: Prerendered): string =>
    renderDocument({
      site,
      codeVersion,
      appTags: [...fontTags(site.base, bundle, drawn), ...scriptTags(site.base, bundle, page)],
      content: { ...drawn, page },
    });

  const htmlFile = (path: string, page: NewPage): Asset => ({
    path,
    async bytes() {
      // Undrawn, the document still holds all that its drawing depends on.
      const inputs = [version, fingerprint([documentOf(page, { html: '', styleTags: '' })])];
      const previous = draft.previous(path);
      if (previous && memo.recall(inputs) === fingerprint([previous])) return previous;

      const drawn = await bundle.prerenderPage({ ...site.facts, codeVersion }, pageData(page));
      const html = Buffer.from(documentOf(page, drawn));
      memo.keep(inputs, fingerprint([html]));
      return html;
    },
  });

  const files = [...site.pages.values()].flatMap((page): OutputFile[] => [
    // The first serves `/a` with no redirect. The second serves `/a/`, and hosts that need a folder.
    page.path === '/'
      ? htmlFile('/index.html', page)
      : { ...htmlFile(`${page.path}.html`, page), alsoAt: `${page.path}/index.html` },
    pageDataFile(page, codeVersion),
  ]);

  const emptyShell = (): string =>
    renderDocument({
      site,
      codeVersion,
      appTags: [...fontTags(site.base, bundle), ...scriptTags(site.base, bundle)],
    });
  const notKept = {
    ...site.notFound,
    title: 'Not available offline',
    props: { ...site.notFound.props, isOffline: true },
  };
  return [
    ...files,
    { ...htmlFile('/404.html', site.notFound), offline: 'site' },
    { ...htmlFile(NOT_KEPT_PATH, notKept), offline: 'site' },
    { path: OFFLINE_SHELL_PATH, bytes: emptyShell, offline: 'site' },
  ];
}
