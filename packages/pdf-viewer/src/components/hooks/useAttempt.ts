import { useState } from 'react';
import { parseFragment } from '../../core/fragment';
import type { PdfSource } from '../../engine/loading/loadDocument';
import type { Attempt, HostLink } from './useBook';

interface Attempts {
  attempt: Attempt;
  /** Changes whenever the host asks for a place, even for the same one again. */
  link: HostLink;
  open: (source: PdfSource | undefined) => void;
}

/** What to show: the host's document or one that the reader chose, whichever was asked for last. */
export function useAttempt(
  src: string | undefined,
  { fragment, visitId }: HostLink,
  navigationKey: unknown,
): Attempts {
  const [link, setLink] = useState({ src, fragment, visitId, navigationKey });
  const [attempt, setAttempt] = useState<Attempt>({ source: src });

  const isNewStep = link.visitId !== visitId || link.navigationKey !== navigationKey;
  if (link.src !== src || link.fragment !== fragment || isNewStep) {
    setLink({ src, fragment, visitId, navigationKey });
    const leadsIntoDocument = src !== undefined && Object.keys(parseFragment(fragment)).length > 0;
    if (link.src !== src || (leadsIntoDocument && attempt.source !== src)) setAttempt({ source: src });
  }

  return { attempt, link, open: (source) => setAttempt({ source }) };
}
