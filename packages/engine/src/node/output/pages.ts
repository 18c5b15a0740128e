import { dataPathOf, NOT_KEPT_PATH, OFFLINE_SHELL_PATH } from '../../addresses';
import type { Prerendered } from '../../browser/prerender';
import type { Site } from '../site/collectSite';
import { once } from '../once';
import type { Asset, NewPage } from '@site/primitives/node';
import type { Bundle } from './bundle';
import { pageData, renderDocument } from './document';
import { tag } from './html';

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
function scriptTags(base: string, bundle: Bundle, screen?: string): string[] {
  const scripts = bundle.scriptsFor(screen).map((file) => base + file);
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

/** Each page's HTML and data. */
export function pageFiles(site: Site, bundle: Bundle): Asset[] {
  const { codeVersion } = bundle;

  async function render(page: NewPage): Promise<string> {
    const prerendered = await bundle.prerenderPage({ ...site.facts, codeVersion }, pageData(page));
    return renderDocument({
      site,
      codeVersion,
      appTags: [...fontTags(site.base, bundle, prerendered), ...scriptTags(site.base, bundle, page.screen)],
      content: { ...prerendered, page },
    });
  }

  const files = [...site.pages.values()].flatMap((page): Asset[] => {
    const html = once(() => render(page));
    // The first serves `/a` with no redirect. The second serves `/a/`, and hosts that need a folder.
    const paths = page.path === '/' ? ['/index.html'] : [`${page.path}.html`, `${page.path}/index.html`];
    return [...paths.map((path) => ({ path, bytes: html })), pageDataFile(page, codeVersion)];
  });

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
    { path: '/404.html', bytes: () => render(site.notFound), offline: 'site' },
    { path: NOT_KEPT_PATH, bytes: () => render(notKept), offline: 'site' },
    { path: OFFLINE_SHELL_PATH, bytes: emptyShell, offline: 'site' },
  ];
}
