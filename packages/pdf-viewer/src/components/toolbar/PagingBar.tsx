import { token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Direction } from '../../core/jumpHistory';
import { pageName } from '../../core/pageLabels';
import { SLIM_BAR, TINY, TWO_BARS } from '../breakpoints';
import { useObserved } from '../hooks/useObserved';
import { useReader } from '../ReaderContext';
import { IconButton } from './controls';
import { PageField } from './PageField';
import { ZoomControls } from './ZoomControls';

const Bar = styled.div`
  grid-area: paging;
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 4px 6px;
  border-bottom: 1px solid ${token('line')};
  background: ${token('paper')};
  ${TWO_BARS} {
    justify-content: space-between;
    gap: 0;
    padding: 4px 4px max(4px, env(safe-area-inset-bottom));
    border-top: 1px solid ${token('line')};
    border-bottom: 0;
  }
  ${SLIM_BAR} {
    gap: 0;
    padding: 0;
  }
`;

const Group = styled.div.attrs({ role: 'group', 'data-needs-script': true } as object)`
  display: flex;
  align-items: center;
  min-width: 0;
  & + & {
    padding-left: 10px;
    background: linear-gradient(${token('line')}, ${token('line')}) left / 1px 20px no-repeat;
    ${TWO_BARS} {
      padding-left: 0;
      background: none;
    }
    ${SLIM_BAR} {
      padding-left: 0;
    }
  }
  [data-direction='forward'] {
    ${TINY} {
      display: none;
    }
    ${SLIM_BAR} {
      display: none;
    }
  }
`;

function JumpButton({ direction }: { direction: Direction }): ReactElement {
  const { book } = useReader();
  const place = useObserved(book?.jumps)[direction]?.at(-1);
  const label = place && book?.labels[place.page - 1];
  return (
    <IconButton
      icon={direction}
      label={`Jump ${direction}${label ? `: ${pageName(label)}` : ''}`}
      disabled={!place}
      onClick={() => book?.jumps.retrace(direction)}
      data-direction={direction}
    />
  );
}

/** The controls used most. In a narrow reader they move to the bottom, under the thumbs. */
export function PagingBar(): ReactElement {
  const { book } = useReader();
  const { page = 1 } = useObserved(book?.stage);
  useObserved(book?.layout);
  const row = book?.layout.rowOf(page);
  return (
    <Bar>
      <Group aria-label="Jump history">
        <JumpButton direction="back" />
        <JumpButton direction="forward" />
      </Group>
      <Group aria-label="Paging">
        <IconButton
          icon="left"
          label="Previous page"
          disabled={!row || row.first === 1}
          onClick={() => book?.stage.turn(-1)}
        />
        <PageField />
        <IconButton
          icon="right"
          label="Next page"
          disabled={row?.last === book?.labels.length}
          onClick={() => book?.stage.turn(1)}
        />
      </Group>
      <Group aria-label="Magnification">
        <ZoomControls />
      </Group>
    </Bar>
  );
}
