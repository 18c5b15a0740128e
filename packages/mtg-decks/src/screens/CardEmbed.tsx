import type { ReactElement } from 'react';
import { CardLink } from '../components/card/CardLink';
import type { Card } from '../core/cards/card';

interface CardEmbedProps {
  name: string;
  label?: string;
  cards?: Card[];
}

/** A card that another section's text names. */
export default function CardEmbed({ name, label, cards }: CardEmbedProps): ReactElement {
  return (
    <CardLink name={name} cards={cards}>
      {label}
    </CardLink>
  );
}
