import { Link, token } from '@site/primitives';
import { Fragment, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { DeckLink } from '../../core/shelf/deckIndex';

const MAX_UNFOLDED = 4;

const Links = styled.div`
  margin-top: 6px;
  color: ${token('muted')};
  line-height: 24px;
  a {
    color: ${token('accent')};
  }
  summary {
    cursor: pointer;
  }
`;

interface DeckLinksProps {
  /** What the decks have in common, as in "Also in 3 other decks". */
  label: string;
  decks: DeckLink[];
}

/** Links to decks in a sentence, folded away when there are many. */
export function DeckLinks({ label, decks }: DeckLinksProps): ReactElement {
  const links = decks.map(({ name, href }, index) => (
    <Fragment key={href}>
      {index > 0 && ' · '}
      <Link href={href}>{name}</Link>
    </Fragment>
  ));
  return (
    <Links>
      {decks.length > MAX_UNFOLDED ? (
        <details>
          <summary>{label}</summary>
          {links}
        </details>
      ) : (
        <>
          {label}
          {decks.length > 0 ? ': ' : '.'}
          {links}
        </>
      )}
    </Links>
  );
}
