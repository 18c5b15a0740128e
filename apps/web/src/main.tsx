import '@site/layout/fonts.css';
import { startTransition, StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './App';
import { createPageLoader } from './navigation/pageLoader';
import { prepareOfflineWhenIdle } from './offline/registration';
import { readSiteData, type SiteData } from './siteData';
import { reportWebVitals } from './webVitals';

async function start(root: HTMLElement, { site, page }: SiteData): Promise<void> {
  const pages = createPageLoader(site.codeVersion);
  const loaded = await pages.load(location.pathname, page);
  const app = (
    <StrictMode>
      {/* Fields that keep their text in the address need it to change at once. */}
      <BrowserRouter useTransitions={false}>
        <App site={site} pages={pages} />
      </BrowserRouter>
    </StrictMode>
  );
  // As a transition, hydration yields to the visitor instead of blocking the page.
  if (page && loaded.page) startTransition(() => void hydrateRoot(root, app));
  else createRoot(root).render(app);
}

const root = document.getElementById('root');
if (root) void start(root, readSiteData());
if (import.meta.env.PROD) prepareOfflineWhenIdle();
void reportWebVitals();
