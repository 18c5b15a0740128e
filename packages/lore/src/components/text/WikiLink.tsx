import { useContext, useId, useState, type ReactElement, type ReactNode } from 'react';
import type { Preview } from '../../core/views';
import { LookupsContext } from './lookups';
import { usePreviewTrigger } from './usePreviewTrigger';

type CardModule = typeof import('./PreviewCard');

export function WikiLink({ preview, children }: { preview: Preview; children: ReactNode }): ReactElement {
  const { Link } = useContext(LookupsContext);
  const cardId = useId();
  const [area, setArea] = useState<HTMLElement | null>(null);
  const [card, setCard] = useState<CardModule>();
  // If the card cannot be fetched the link still works, so `lazy`, which would throw, is not used.
  const loadCard = (): void => void import('./PreviewCard').then(setCard, () => undefined);
  const { openedBy, close, areaProps, linkProps } = usePreviewTrigger(loadCard);
  const isOpen = openedBy && card && area;

  return (
    <span ref={setArea} {...areaProps}>
      <Link href={preview.href} aria-describedby={isOpen ? cardId : undefined} data-wiki-link {...linkProps}>
        {children}
      </Link>
      {isOpen && (
        <card.PreviewCard
          id={cardId}
          preview={preview}
          anchor={area}
          hasLink={openedBy === 'tap'}
          onClose={close}
        />
      )}
    </span>
  );
}
