import { Link, token } from '@site/primitives';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { MAX_UNFOLDED, type DeckLink } from '../../core/shelf/deckIndex';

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
  /** Called on unfolding. With it the links are always folded, as they are yet to be fetched. */
  onOpen?: () => void;
  children?: ReactNode;
}

/** Links to decks in a sentence, folded away when there are many. */
export function DeckLinks({ label, decks, onOpen, children }: DeckLinksProps): ReactElement {
  const links = decks.map(({ name, href }, index) => (
    <Fragment key={href}>
      {index > 0 && ' · '}
      <Link href={href}>{name}</Link>
    </Fragment>
  ));
  return (
    <Links>
      {onOpen || decks.length > MAX_UNFOLDED ? (
        <details onToggle={onOpen}>
          <summary>{label}</summary>
          {links}
          {children}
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
