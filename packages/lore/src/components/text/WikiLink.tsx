import { Link } from '@site/primitives';
import { withChunkTimeout } from '@site/primitives/core';
import { useId, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Preview } from '../../core/views';
import { usePreviewTrigger } from './usePreviewTrigger';

type Card = typeof import('./PreviewCard') & { anchor: HTMLElement | null };

export function WikiLink({ preview, children }: { preview: Preview; children: ReactNode }): ReactElement {
  const cardId = useId();
  const area = useRef<HTMLSpanElement>(null);
  const [card, setCard] = useState<Card>();
  // If the card cannot be fetched the link still works, so `lazy`, which would throw, is not used.
  const loadCard = (): void =>
    void withChunkTimeout(import('./PreviewCard')).then(
      ({ PreviewCard }) => setCard({ PreviewCard, anchor: area.current }),
      () => undefined,
    );
  const { openedBy, close, areaProps, linkProps } = usePreviewTrigger(loadCard);
  const isOpen = openedBy && card?.anchor;

  return (
    <span ref={area} {...areaProps}>
      <Link href={preview.href} aria-describedby={isOpen ? cardId : undefined} data-wiki-link {...linkProps}>
        {children}
      </Link>
      {openedBy && card?.anchor && (
        <card.PreviewCard
          id={cardId}
          preview={preview}
          anchor={card.anchor}
          hasLink={openedBy === 'tap'}
          onClose={close}
        />
      )}
    </span>
  );
}
