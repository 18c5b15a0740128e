import { ErrorBoundary, ErrorScreen, SearchButton, Shell } from '@site/layout';
import type { History } from 'history';
import { use, useDeferredValue, useEffect, useMemo, type ReactElement } from 'react';
import { hrefOf } from '../addresses';
import { HostedScreen } from './HostedScreen';
import { LinkActions } from './navigation/context';
import { reloadOnceIfLost } from './navigation/lostFiles';
import type { PageLoader } from './navigation/pageLoader';
import { SiteLink } from './navigation/SiteLink';
import { useArrival } from './navigation/useArrival';
import { useDocumentHead } from './navigation/useDocumentHead';
import { useRouter } from './navigation/useRouter';
import { useSearchStep } from './navigation/useSearchStep';
import { useNewDeployment } from './offline/useNewDeployment';
import { PrivateNotice } from './PrivateNotice';
import type { SiteApp } from './siteApp';
import type { SiteFacts } from './siteData';
import { SiteSearch } from './SiteSearch';

const BASE = import.meta.env.BASE_URL;

interface AppProps {
  app: SiteApp;
  site: SiteFacts;
  pages: PageLoader;
  history: History;
}

export function App({ app: { screens, Overlay, searchHint }, site, pages, history }: AppProps): ReactElement {
  const { location: wanted, action, navigate } = useRouter(history);
  // React renders the next page in the background, so this one stays until that one is ready.
  const deferred = useDeferredValue(wanted);
  const isLoading = deferred.pathname !== wanted.pathname;
  const shown = isLoading ? deferred : wanted;

  const result = pages.read(shown.pathname);
  const loaded = result instanceof Promise ? use(result) : result;
  const { page } = loaded;
  const pageKey = page ? (page.overlayOf ?? page.path) : shown.pathname;

  const linkActions = useMemo(() => ({ prefetch: pages.load, navigate }), [pages, navigate]);
  const [isSearching, setSearching] = useSearchStep();

  useNewDeployment(wanted.pathname);
  useArrival(shown, pageKey, action);
  useDocumentHead(site.title, page);
  useEffect(() => {
    document.documentElement.dataset.hydrated = '';
    if (!loaded.page) reloadOnceIfLost(loaded.error);
  }, [loaded]);

  return (
    <LinkActions value={linkActions}>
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
              {Overlay && <Overlay linkComponent={SiteLink} />}
            </ErrorBoundary>
            {isSearching && <SiteSearch hint={searchHint} onClose={() => setSearching(false)} />}
          </>
        }
      >
        {import.meta.env.DEV && page?.isPrivate && <PrivateNotice />}
        <ErrorBoundary key={pageKey} onError={reloadOnceIfLost}>
          {loaded.page ? (
            <HostedScreen Screen={loaded.Screen} props={loaded.page.props} shown={shown} screens={screens} />
          ) : (
            <ErrorScreen error={loaded.error} />
          )}
        </ErrorBoundary>
      </Shell>
    </LinkActions>
  );
}
