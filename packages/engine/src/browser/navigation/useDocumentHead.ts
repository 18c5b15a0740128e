import { useEffect } from 'react';
import { tabTitle, type Page } from '../siteData';

/** Keeps the head true as the visitor moves. Tags that describe the first page to crawlers leave with it. */
export function useDocumentHead(siteTitle: string, page: Page | undefined): void {
  useEffect(() => {
    document.title = tabTitle(siteTitle, page ? page.title : 'Error');
    document.querySelector('meta[name="description"]')?.setAttribute('content', page?.description ?? '');
    for (const tag of document.head.querySelectorAll<HTMLElement>('[data-describes]')) {
      if (tag.dataset.describes !== page?.path) tag.remove();
    }
  }, [siteTitle, page]);
}
