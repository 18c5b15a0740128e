import { Icon, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Book } from '../../engine/Book';
import { nameOf } from '../../engine/forms/Roster';
import { TINY } from '../breakpoints';
import { useObserved } from '../hooks/useObserved';
import { useReader } from '../ReaderContext';
import { plainButton } from '../toolbar/controls';
import { ICONS } from '../toolbar/icons';

const Pill = styled.button`
  ${plainButton}
  display: inline-flex;
  flex: 0 0 auto;
  align-items: center;
  gap: 6px;
  min-width: 0;
  max-width: min(15em, 100% - var(--control-size) - 12px);
  height: var(--control-size);
  margin-left: 4px;
  padding: 0 8px;
  background: ${token('tint')};
  color: ${token('accent')};
  font-size: 15px;
  font-weight: 600;
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  ${TINY} {
    gap: 2px;
    margin-left: 0;
    svg:first-child {
      display: none;
    }
  }
`;

/** Says whose sheet is on show, and leads to the others. It is there only for a form whose answers are kept. */
export function CharacterButton({ book }: { book: Book }): ReactElement | null {
  const { showDialog } = useReader();
  const { hasFields } = useObserved(book.form);
  const { characters, current } = useObserved(book.roster);
  if (!hasFields || !book.roster.isKept) return null;
  const name = nameOf(current, characters.indexOf(current));
  return (
    <Pill
      type="button"
      aria-label={`Characters: ${name}`}
      aria-haspopup="dialog"
      onClick={() => showDialog('characters')}
      data-character
    >
      <Icon path={ICONS.person} />
      <span>{name}</span>
      <Icon path={ICONS.down} />
    </Pill>
  );
}
