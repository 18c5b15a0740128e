import { useMemo, type ReactElement } from 'react';
import { deckTokens } from '../../core/analysis/deckTokens';
import { useCards } from '../../lookup/useCards';
import { CardPicture } from '../card/CardPicture';
import { LoadingNotice, LookUpNotice } from '../LookUpNotice';
import { CardTable, Remark } from './parts';
import type { ToolProps } from './toolProps';

/** Their pictures are looked up only now that someone has asked for them. */
export function Tokens({ cards, data }: ToolProps): ReactElement {
  const mentioned = useMemo(() => cards.flatMap(({ card }) => card.tokens ?? []), [cards]);
  // A name alone may fit many tokens, or a real card.
  const identified = useMemo(() => mentioned.filter(({ id }) => id), [mentioned]);
  const lookUp = useCards(identified, { ...data, cards: identified });
  const tokens = deckTokens(cards, (token) => (token.id ? lookUp.cardFor(token) : token));

  return (
    <>
      <LoadingNotice lookUp={lookUp} />
      <CardTable aria-label="Tokens">
        {tokens.map(({ token, makers }, index) => (
          <li key={index}>
            <CardPicture card={token} />
            <Remark>
              <b>{token.name}</b>, from {makers.join('; ')}
            </Remark>
          </li>
        ))}
      </CardTable>
      <LookUpNotice lookUp={lookUp} />
    </>
  );
}
