import { createMemoryHistory } from 'history';
import { prerender } from 'react-dom/static';
import { ServerStyleSheet } from 'styled-components';
import { hrefOf } from '../addresses';
import { App } from './App';
import { createPageLoader } from './navigation/pageLoader';
import type { SiteApp } from './siteApp';
import type { Page, SiteFacts } from './siteData';

export interface Prerendered {
  html: string;
  styleTags: string;
}

export async function prerenderPage(app: SiteApp, site: SiteFacts, page: Page): Promise<Prerendered> {
  const href = hrefOf(import.meta.env.BASE_URL, page.path);
  const pages = createPageLoader(site.codeVersion, app.screens);
  const loaded = await pages.load(href, page);
  if (!loaded.page) throw loaded.error;

  const sheet = new ServerStyleSheet();
  const history = createMemoryHistory({ initialEntries: [{ pathname: href, key: 'default' }] });
  const tree = <App app={app} site={site} pages={pages} history={history} />;
  // Without the chunk size, a large page is written behind its loading fallback.
  const { prelude } = await prerender(sheet.collectStyles(tree), { progressiveChunkSize: Infinity });
  return { html: await new Response(prelude).text(), styleTags: sheet.getStyleTags() };
}
