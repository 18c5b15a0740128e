import '@site/layout/fonts.css';
import { StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './App';
import { createPageLoader } from './navigation/pageLoader';
import { SITE_DATA_ID, type SiteData } from './siteData';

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
  if (page && loaded.page) hydrateRoot(root, app);
  else createRoot(root).render(app);
}

const root = document.getElementById('root');
const data = document.getElementById(SITE_DATA_ID)?.textContent;
if (root && data) void start(root, JSON.parse(data) as SiteData);
