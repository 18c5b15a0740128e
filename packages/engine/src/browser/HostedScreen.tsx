import { useHydrated, type Host, type Screens } from '@site/primitives';
import { withChunkTimeout, type Part } from '@site/primitives/core';
import type { Location } from 'history';
import { createContext, createElement, lazy, Suspense, useContext, useMemo, type ReactElement } from 'react';
import { LinkActions } from './navigation/context';
import { SiteLink } from './navigation/SiteLink';
import { loadScreen, type Screen } from './screens';

const Surroundings = createContext<{ host: Host; screens: Screens } | undefined>(undefined);
const lazyScreens = new Map<string, Screen>();

const SaveOfflineButton = lazy(() => withChunkTimeout(import('./offline/SaveOfflineButton')));

function SaveOffline({ href }: { href: string }): ReactElement {
  return <Suspense>{useHydrated() && <SaveOfflineButton href={href} />}</Suspense>;
}

function lazyScreen(screens: Screens, name: string): Screen {
  const screen = lazyScreens.get(name) ?? lazy(() => withChunkTimeout(loadScreen(screens, name)));
  lazyScreens.set(name, screen);
  return screen;
}

/** It has no Suspense boundary: prerendering, hydration and navigation all wait for it, as for a screen. */
function HostedPart({ screen, props }: Part): ReactElement | undefined {
  const around = useContext(Surroundings);
  return around && createElement(lazyScreen(around.screens, screen), { ...props, host: around.host });
}

/** `shown` is the location of the page on screen, which trails the router's while the next page loads. */
function useHost(shown: Location): Host {
  const { pathname, key: navigationKey } = shown;
  const { navigate } = useContext(LinkActions);
  const isHydrated = useHydrated();
  const [search, hash] = isHydrated ? [shown.search, shown.hash.slice(1)] : ['', ''];
  const query = useMemo(() => new URLSearchParams(search), [search]);

  const actions = useMemo((): Pick<Host, 'setQuery' | 'setHash' | 'goTo' | 'goBack'> => {
    function replace(part: { search: string } | { hash: string }): void {
      // The visitor may already have set off for another page.
      if (location.pathname !== pathname) return;
      const state: unknown = (history.state as { usr?: unknown } | null)?.usr;
      const to = { pathname, search: location.search, hash: location.hash, ...part };
      navigate(to, { replace: true, state });
    }
    return {
      setQuery: (next) => replace({ search: next.toString() }),
      setHash: (next) => replace({ hash: next }),
      goTo: (href, options) => navigate(href, options),
      goBack: (steps = 1) => navigate(-steps),
    };
  }, [navigate, pathname]);

  const state: unknown = shown.state;
  return useMemo(
    () => ({ ...actions, query, hash, state, navigationKey, Link: SiteLink, Part: HostedPart, SaveOffline }),
    [actions, query, hash, state, navigationKey],
  );
}

interface HostedScreenProps {
  Screen: Screen;
  props: object;
  shown: Location;
  screens: Screens;
}

/** Gives a screen its host. It is drawn again only when its data or its address changes. */
export function HostedScreen({ Screen, props, shown, screens }: HostedScreenProps): ReactElement {
  const host = useHost(shown);
  return useMemo(
    () => (
      <Surroundings value={{ host, screens }}>
        <Screen {...props} host={host} />
      </Surroundings>
    ),
    [Screen, props, host, screens],
  );
}
