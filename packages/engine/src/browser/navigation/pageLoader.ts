import type { Hosted, Screens } from '@site/primitives';
import { withChunkTimeout } from '@site/primitives/core';
import type { ComponentType } from 'react';
import { dataPathOf, hrefOf, pathOf } from '../../addresses';
import { loadScreen } from '../screens';
import type { Page } from '../siteData';
import { LostFileError } from './lostFiles';

const BASE = import.meta.env.BASE_URL;

export type Loaded =
  { page: Page; Screen: ComponentType<Hosted<object>> } | { page?: undefined; error: unknown };

export interface PageLoader {
  /** Starts loading a page. A failure is kept for `read` to return, and the next call tries again. */
  load: (pathname: string, known?: Page) => Promise<Loaded>;
  /** The page if it is here, or else the promise of it. */
  read: (pathname: string) => Loaded | Promise<Loaded>;
}

export function createPageLoader(codeVersion: string, screens: Screens): PageLoader {
  const pending = new Map<string, Promise<Loaded>>();
  const settled = new Map<string, Loaded>();

  async function fetchData(path: string): Promise<Page> {
    const response = await fetch(hrefOf(BASE, dataPathOf(codeVersion, path))).catch(() => {
      throw new LostFileError('This page could not be fetched. Check the connection, then reload.');
    });
    if (!response.ok) throw new LostFileError(`This page could not be fetched (status ${response.status}).`);
    return (await response.json()) as Page;
  }

  async function fetchPage(path: string, known: Page | undefined): Promise<Loaded> {
    const page = known ?? (await fetchData(path));
    return { page, Screen: (await loadScreen(screens, page.screen)).default };
  }

  function load(pathname: string, known?: Page): Promise<Loaded> {
    const path = pathOf(BASE, pathname);
    const running = pending.get(path);
    if (running) return running;

    settled.delete(path);
    const loading = withChunkTimeout(fetchPage(path, known))
      .catch((error: unknown) => {
        pending.delete(path);
        return { error };
      })
      .then((loaded) => {
        settled.set(path, loaded);
        return loaded;
      });
    pending.set(path, loading);
    return loading;
  }

  return { load, read: (pathname) => settled.get(pathOf(BASE, pathname)) ?? load(pathname) };
}
