import { token } from '@site/primitives';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { SLIM_BAR, TINY } from '../breakpoints';
import { CharacterButton } from '../characters/CharacterButton';
import { useObserved } from '../hooks/useObserved';
import { useReader } from '../ReaderContext';
import { IconButton } from './controls';

const Bar = styled.div`
  display: flex;
  align-items: center;
  gap: 2px;
  min-width: 0;
  padding: 4px 6px;
  border-bottom: 1px solid ${token('line')};
  background: ${token('paper')};
  ${SLIM_BAR} {
    padding-block: 0;
  }
`;

const Title = styled.h2`
  margin: 0 0 0 6px;
  overflow: hidden;
  outline: none;
  font: 600 18px/1.4 ${token('font-display')};
  text-overflow: ellipsis;
  white-space: nowrap;
  ${TINY} {
    margin-left: 2px;
    font-size: 16px;
    /* There is room for one name, and the character's says more. */
    &:has(+ [data-character]) {
      width: 1px;
      clip-path: inset(50%);
    }
  }
`;

const FullScreenButton = styled(IconButton)`
  &[data-is-on='false'] {
    ${TINY} {
      display: none;
    }
    ${SLIM_BAR} {
      display: none;
    }
  }
`;

export function TitleBar({ title, as }: { title: string; as: 'h1' | 'h2' | 'h3' }): ReactElement {
  const { book, panel, togglePanel } = useReader();
  return (
    <Bar style={{ gridArea: 'title' }}>
      <IconButton
        icon="panel"
        label="Contents and pages"
        aria-expanded={!!book && !!panel}
        disabled={!book}
        onClick={togglePanel}
        data-needs-script
      />
      <Title as={as}>{title}</Title>
      {book && <CharacterButton book={book} />}
    </Bar>
  );
}

/** The end of the top bar. `children` follow the reader's own buttons. */
export function ToolBar({ children }: { children: ReactNode }): ReactElement {
  const { book, fullScreen, openFind, closeFind } = useReader();
  const { isOpen = false } = useObserved(book?.finder);
  return (
    <Bar style={{ gridArea: 'tools', justifyContent: 'end' }}>
      <IconButton
        icon="find"
        label="Find in document"
        aria-expanded={isOpen}
        disabled={!book}
        onClick={isOpen ? closeFind : openFind}
        data-needs-script
      />
      <FullScreenButton
        icon={fullScreen.isOn ? 'shrink' : 'expand'}
        label={fullScreen.isOn ? 'Leave full screen' : 'Full screen'}
        onClick={fullScreen.toggle}
        data-is-on={fullScreen.isOn}
        data-needs-script
      />
      {children}
    </Bar>
  );
}
