import { token } from '@site/primitives';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { DeckCard } from '../../core/analysis/deckCard';
import { frontName } from '../../core/cards/cardName';
import type { CardDataProps } from '../../lookup/useCards';
import { CardLink } from '../card/CardLink';

export type Tone = 'good' | 'fair' | 'bad' | 'unknown';

/** It brings its own background, so that it reads on any theme. */
export const Badge = styled.strong<{ 'data-tone': Tone }>`
  display: inline-block;
  padding: 0.2em 0.75em;
  border: 1px solid #0002;
  border-radius: 1em;
  background: #e7e3da;
  color: #403a33;
  font-weight: 600;
  &[data-tone='good'] {
    background: #dcecd8;
    color: #1c4f22;
  }
  &[data-tone='fair'] {
    background: #f8e9bd;
    color: #604200;
  }
  &[data-tone='bad'] {
    background: #f7dcd7;
    color: #841717;
  }
`;

export const Points = styled.ul`
  margin: 8px 0;
  padding-left: 1.2em;
  overflow-wrap: anywhere;
  li + li {
    margin-top: 3px;
  }
`;

const Details = styled.details`
  color: ${token('muted')};
  summary {
    width: fit-content;
    padding: 6px 0;
    color: ${token('accent')};
    cursor: pointer;
  }
`;

export function Folded({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <Details>
      <summary>{label}</summary>
      {children}
    </Details>
  );
}

/** It asks for the list's own printing, which the viewer already has. */
export function DeckCardLink({ deckCard, data }: { deckCard: DeckCard; data: CardDataProps }): ReactElement {
  const { name, set, collectorNumber, card } = deckCard;
  return (
    <CardLink name={name} set={set} collectorNumber={collectorNumber} {...data}>
      {frontName(card.name)}
    </CardLink>
  );
}
