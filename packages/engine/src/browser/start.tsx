import '@site/layout/fonts.css';
import { keepStoresUnder } from '@site/primitives';
import { createBrowserHistory } from 'history';
import { startTransition, StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { App } from './App';
import { nameSteps } from './navigation/nameSteps';
import { createPageLoader } from './navigation/pageLoader';
import { prepareOfflineWhenIdle } from './offline/registration';
import type { SiteApp } from './siteApp';
import { readSiteData, type SiteData } from './siteData';

async function draw(app: SiteApp, root: HTMLElement, { site, page }: SiteData): Promise<void> {
  const pages = createPageLoader(site.codeVersion, app.screens);
  const loaded = await pages.load(location.pathname, page);
  const tree = (
    <StrictMode>
      <App app={app} site={site} pages={pages} history={createBrowserHistory()} />
    </StrictMode>
  );
  // As a transition, hydration yields to the visitor instead of blocking the page.
  if (page && loaded.page) startTransition(() => void hydrateRoot(root, tree));
  else createRoot(root).render(tree);
}

/** Takes over the prerendered page. */
export function start(app: SiteApp): void {
  keepStoresUnder(import.meta.env.BASE_URL);
  nameSteps();
  const root = document.getElementById('root');
  if (root) void draw(app, root, readSiteData());
  if (import.meta.env.PROD) prepareOfflineWhenIdle();
}
