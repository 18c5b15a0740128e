import { Button, Dialog, Icon, PHONE, token, useSwipe, VisuallyHidden } from '@site/primitives';
import { useEffect, type CSSProperties, type KeyboardEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { isLandscape, labelOf, type Precon, type PreconCard } from '../../core/precon/precon';
import { CardFace } from './CardFace';
import { CardWording } from './CardWording';

interface CardDialogProps extends Pick<Precon, 'mechanics'> {
  cards: PreconCard[];
  card: PreconCard;
  onMove: (id: string) => void;
  onClose: () => void;
}

const Layout = styled.div`
  display: grid;
  grid-template:
    'picture wording' 1fr 'picture steps' auto / min(48%, max(200px, (100dvh - 180px) * 63 / 88))
    minmax(0, 1fr);
  gap: 12px 28px;
  touch-action: pan-y pinch-zoom;
  &[data-alone='true'] {
    grid-template: 'picture' 'steps' 'wording' / minmax(0, 1fr);
  }
  ${PHONE} {
    grid-template: 'picture' 'steps' 'wording' / minmax(0, 1fr);
  }
`;

const Face = styled(CardFace)`
  grid-area: picture;
  justify-self: center;
  width: 100%;
  align-self: start;
  box-shadow: ${token('shadow')};
  [data-alone='true'] > & {
    max-width: max(200px, (100dvh - 250px) * var(--shape));
  }
  ${PHONE} {
    && {
      max-width: max(200px, (100dvh - 160px) * var(--shape));
    }
  }
`;

const Steps = styled.div`
  grid-area: steps;
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  color: ${token('muted')};
  font-variant-numeric: tabular-nums;
`;

/** One card, large, beside its text. The deck is a loop: the first card follows the last. */
export default function CardDialog({
  cards,
  card,
  mechanics,
  onMove,
  onClose,
}: CardDialogProps): ReactElement {
  const index = cards.indexOf(card);
  const cardAt = (place: number): PreconCard => cards.at(place % cards.length) ?? card;
  const moveTo = (place: number): void => onMove(cardAt(place).id);
  const swipe = useSwipe((direction) => moveTo(index + direction));

  const previousSrc = cardAt(index - 1).picture.src;
  const nextSrc = cardAt(index + 1).picture.src;
  useEffect(() => {
    for (const src of [nextSrc, previousSrc]) new Image().src = src;
  }, [nextSrc, previousSrc]);

  function moveByKey(event: KeyboardEvent): void {
    const place = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (place === undefined || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    moveTo(place);
  }

  return (
    <Dialog title={labelOf(card)} maxWidth={1000} onClose={onClose} onKeyDown={moveByKey}>
      <Layout
        {...swipe}
        // With no words to stand beside it, or lying on its side, the picture has the whole width.
        data-alone={isLandscape(card.picture) || !(card.type ?? card.rules)}
        style={{ '--shape': card.picture.width / card.picture.height } as CSSProperties}
      >
        <Face key={card.id} card={card} alt={card.scene ?? labelOf(card)} />
        <div style={{ gridArea: 'wording' }}>
          <CardWording card={card} mechanics={mechanics} />
        </div>
        <Steps>
          <Button onClick={() => moveTo(index - 1)}>
            <Icon path="M15 5l-7 7 7 7" />
            Previous
          </Button>
          <span role="status">
            <VisuallyHidden>{labelOf(card)}, </VisuallyHidden>
            {index + 1} of {cards.length}
          </span>
          <Button onClick={() => moveTo(index + 1)}>
            Next
            <Icon path="M9 5l7 7-7 7" />
          </Button>
        </Steps>
      </Layout>
    </Dialog>
  );
}
