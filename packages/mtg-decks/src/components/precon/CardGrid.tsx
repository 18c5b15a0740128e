import { token, useHydrated } from '@site/primitives';
import type { MouseEvent, ReactElement } from 'react';
import { styled } from 'styled-components';
import { isBlank, labelOf, type Precon } from '../../core/precon/precon';
import { cardColumns } from '../cardColumns';
import { PlainList } from '../controls';
import { CardFace } from './CardFace';
import { CARD_SHAPE } from './cardLook';

interface CardGridProps {
  label: string;
  slots: Precon['slots'];
  cardHref?: (id: string) => string;
  onOpen: (id: string) => void;
  /** A card is about to be opened. */
  onIntent: () => void;
}

const SIZES = '(min-width: 900px) 14vw, (min-width: 600px) 31vw, 46vw';

const Grid = styled(PlainList)`
  ${cardColumns}
  --columns: 5;
  align-items: center;
  li {
    position: relative;
  }
`;

const CardLink = styled.a`
  display: block;
  border-radius: 4.8% / 3.4%;
  scroll-margin: calc(var(--site-sticky-top, 0px) + 16px) 0 16px;
  background: ${token('tint')};
  box-shadow:
    0 1px 3px rgb(0 0 0 / 0.3),
    0 5px 12px rgb(0 0 0 / 0.14);
  color: ${token('ink')};
  text-decoration: none;
  &:focus-visible {
    outline: 3px solid ${token('accent')};
    outline-offset: 3px;
  }
  @media (hover: hover) and (prefers-reduced-motion: no-preference) {
    transition: scale 0.15s;
    &:hover {
      scale: 1.04;
    }
  }
`;

const Copies = styled.b`
  position: absolute;
  right: -4px;
  bottom: -4px;
  padding: 2px 8px;
  border-radius: 12px;
  background: ${token('paper')};
  box-shadow: ${token('shadow')};
`;

const Blank = styled.li`
  ${CARD_SHAPE}
  box-sizing: border-box;
  display: grid;
  place-content: center;
  gap: 4px;
  padding: 10%;
  border: 2px dashed rgb(38 33 28 / 0.3);
  background: rgb(255 255 255 / 0.25);
  color: ${token('muted')};
  text-align: center;
  overflow-wrap: anywhere;
  text-wrap: balance;
  strong {
    font: 600 1.15em/1.2 ${token('font-display')};
  }
`;

const isPlainClick = (event: MouseEvent): boolean =>
  !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);

export function CardGrid({ label, slots, cardHref, onOpen, onIntent }: CardGridProps): ReactElement {
  // With no scripts there is no large view, so a card links to its full-size picture.
  const isHydrated = useHydrated();
  return (
    <Grid aria-label={label} onPointerOver={onIntent} onFocus={onIntent}>
      {slots.map((slot, index) =>
        isBlank(slot) ? (
          <Blank key={index}>
            <strong>Left blank</strong> {slot.blank && <em>{slot.blank}</em>}
          </Blank>
        ) : (
          <li key={`card ${slot.id}`}>
            <CardLink
              href={isHydrated && cardHref ? cardHref(slot.id) : slot.picture.src}
              data-card={slot.id}
              onClick={(event) => {
                if (!isPlainClick(event)) return;
                event.preventDefault();
                onOpen(slot.id);
              }}
            >
              <CardFace card={slot} alt={labelOf(slot)} sizes={SIZES} />
            </CardLink>
            {slot.copies && <Copies>× {slot.copies}</Copies>}
          </li>
        ),
      )}
    </Grid>
  );
}
