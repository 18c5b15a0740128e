import { ErrorBoundary, ErrorScreen, SearchButton, Shell } from '@site/layout';
import { use, useDeferredValue, useEffect, useMemo, useState, type ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { hrefOf } from './addresses';
import { LinkActions, ShownLocation } from './navigation/context';
import { reloadOnceIfLost } from './navigation/lostFiles';
import type { PageLoader } from './navigation/pageLoader';
import { SiteLink } from './navigation/SiteLink';
import { useArrival } from './navigation/useArrival';
import { useDocumentHead } from './navigation/useDocumentHead';
import { useNewDeployment } from './offline/useNewDeployment';
import type { SiteFacts } from './siteData';
import { RunningTimers } from './slots/RunningTimers';
import { SiteSearch } from './slots/SiteSearch';

const BASE = import.meta.env.BASE_URL;

export function App({ site, pages }: { site: SiteFacts; pages: PageLoader }): ReactElement {
  // React renders the next page in the background, so this one stays until that one is ready.
  const wanted = useLocation();
  const deferred = useDeferredValue(wanted);
  const isLoading = deferred.pathname !== wanted.pathname;
  const shown = isLoading ? deferred : wanted;

  const result = pages.read(shown.pathname);
  const loaded = result instanceof Promise ? use(result) : result;
  const { page } = loaded;
  const pageKey = page ? (page.overlayOf ?? page.path) : shown.pathname;

  const navigate = useNavigate();
  const linkActions = useMemo(() => ({ prefetch: pages.load, navigate }), [pages, navigate]);
  const [isSearching, setSearching] = useState(false);

  useNewDeployment(wanted.pathname);
  useArrival(shown, pageKey);
  useDocumentHead(site.title, page);
  useEffect(() => {
    document.documentElement.dataset.hydrated = '';
    if (!loaded.page) reloadOnceIfLost(loaded.error);
  }, [loaded]);

  return (
    <LinkActions value={linkActions}>
      <ShownLocation value={shown}>
        <Shell
          siteTitle={site.title}
          homeHref={BASE}
          iconSrc={site.iconSrc}
          sidebar={site.sidebar}
          currentHref={page && hrefOf(BASE, pageKey)}
          hobby={page?.hobby}
          fillsWindow={page?.fillsWindow}
          isLoading={isLoading}
          linkComponent={SiteLink}
          actions={<SearchButton onOpen={() => setSearching(true)} />}
          overlays={
            <>
              <ErrorBoundary fallback={null} onError={reloadOnceIfLost}>
                <RunningTimers />
              </ErrorBoundary>
              {isSearching && <SiteSearch onClose={() => setSearching(false)} />}
            </>
          }
        >
          <ErrorBoundary key={pageKey} onError={reloadOnceIfLost}>
            {loaded.page ? <loaded.Screen {...loaded.page.props} /> : <ErrorScreen error={loaded.error} />}
          </ErrorBoundary>
        </Shell>
      </ShownLocation>
    </LinkActions>
  );
}
