import { useEffect, useRef, useState, type RefObject } from 'react';
import { parseFragment } from '../../core/fragment';
import type { Book } from '../../engine/Book';
import type { PasswordRequest, PdfSource } from '../../engine/loading/loadDocument';
import { causeOf } from '../../engine/loading/LoadFailure';
import { resolveAssetsUrl, warmUp } from '../../engine/loading/warmUp';
import { findVisit, returnTo } from '../../engine/navigation/bookmarks';
import { followRequest } from '../../engine/navigation/followRequest';
import { openBook, type BookOptions } from '../../engine/openBook';

export interface BookStatus {
  book?: Book;
  percent?: number;
  password?: PasswordRequest;
  /** Why the document cannot be shown. */
  failure?: string;
  /** Present while the network is failing. Asks again for what is missing. */
  reconnect?: () => void;
}

/** One try at opening a document. A new object is a new try, even of the same source. */
export interface Attempt {
  source: PdfSource | undefined;
}

/** Where the host asks the reader to go, and in which step of its history. */
export interface HostLink {
  fragment: string;
  visitId: string | undefined;
}

interface Settings extends Pick<BookOptions, 'assetsUrl' | 'zoom' | 'spreads' | 'remember'> {
  /** A new object is a new request, even for the same fragment. */
  link: HostLink;
}

type Listeners = Pick<BookOptions, 'onProgress' | 'onPassword' | 'onInterrupted' | 'onFailure'>;
type Report = (changes: BookStatus) => void;

function listeners(report: Report, closer: AbortController): Listeners {
  let shownPercent: number | undefined;
  let waiting: (() => void)[] = [];
  function reconnect(): void {
    report({ reconnect: undefined });
    waiting.forEach((resume) => resume());
    waiting = [];
  }
  window.addEventListener('online', reconnect, { signal: closer.signal });

  return {
    onProgress(percent) {
      if (percent !== shownPercent) report({ percent });
      shownPercent = percent;
    },
    onPassword: (password) => report({ password }),
    onInterrupted: () =>
      new Promise((resume) => {
        waiting.push(resume);
        report({ reconnect });
      }),
    onFailure(error) {
      report({ failure: causeOf(error), book: undefined, password: undefined, reconnect: undefined });
      closer.abort();
    },
  };
}

/** Keeps the attempt's document open in the container, and at the place that the link asks for. */
export function useBook(
  attempt: Attempt,
  containerRef: RefObject<HTMLDivElement | null>,
  settings: Settings,
): BookStatus {
  const [latest, setLatest] = useState<BookStatus & { attempt?: Attempt }>({});
  const status = latest.attempt === attempt ? latest : {};
  // Not in an effect, which would wait for the whole toolbar to be rendered and painted.
  useState(() => attempt.source !== undefined && warmUp(settings.assetsUrl));
  const settingsRef = useRef(settings);
  const followedLink = useRef<HostLink>(undefined);

  useEffect(() => {
    settingsRef.current = settings;
  });

  useEffect(() => {
    const { source } = attempt;
    const container = containerRef.current;
    if (source === undefined || !container) return;
    const closer = new AbortController();
    const { signal } = closer;
    const report: Report = (changes) => {
      if (!signal.aborted) setLatest((old) => ({ ...(old.attempt === attempt && old), ...changes, attempt }));
    };
    const { assetsUrl, zoom, spreads, remember } = settingsRef.current;
    const on = listeners(report, closer);

    openBook({
      ...on,
      zoom,
      spreads,
      remember,
      source,
      container,
      signal,
      assetsUrl: resolveAssetsUrl(assetsUrl),
      currentVisit: () => followedLink.current?.visitId,
      takeRequest() {
        const { link } = settingsRef.current;
        const isNew = typeof source === 'string' && link !== followedLink.current;
        followedLink.current = link;
        return isNew ? parseFragment(link.fragment) : {};
      },
    }).then((book) => report({ book, password: undefined }), on.onFailure);
    return () => closer.abort();
  }, [attempt, containerRef]);

  const { book } = status;
  const { link, remember } = settings;
  useEffect(() => {
    if (!book || link === followedLink.current) return;
    const isOtherVisit = link.visitId !== followedLink.current?.visitId;
    const left = remember && isOtherVisit ? findVisit(book.key, link.visitId) : undefined;
    followedLink.current = link;
    void (left ? returnTo(book, left) : followRequest(book, parseFragment(link.fragment)));
  }, [book, link, remember]);

  return status;
}
