import { Button } from '@site/primitives';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { countCards, onBoard } from '../../core/decklist/decklist';
import type { Setup } from '../../core/playtest/game';
import { MAX_PIECES, setupOf } from '../../core/playtest/record';
import { Remark } from '../tools/parts';
import type { ToolProps } from '../tools/toolProps';
import { Felt } from './Felt';
import { Modal } from './Modal';
import type { View } from './table';
import { Trays } from './Trays';
import { useGame, type GameControls } from './useGame';
import { useTableCards } from './useTableCards';

const Frame = styled.div`
  container: table / size;
  height: clamp(440px, 100svh - 232px, 900px);
  border-radius: 12px;
  scroll-margin-block: var(--deck-sticky-top, var(--site-sticky-top, 0px)) 4px;
  @media (max-width: 599.98px) {
    height: max(440px, 100svh - 140px);
  }
  @media (max-height: 500px) and (min-width: 600px) {
    height: max(290px, 100svh - 88px);
    scroll-margin-top: 0;
  }
`;

const WholeScreen = styled(Modal)`
  container: table / size;
  width: 100%;
  max-width: none;
  height: 100%;
  max-height: none;
  margin: 0;
  padding: 0;
  border: 0;
`;

function OpenTable({ controls, tool }: { controls: GameControls; tool: ToolProps }): ReactElement {
  const [view, open] = useState<View>();
  const [isFull, setFull] = useState<boolean>();
  const { cardOf, tokens } = useTableCards(tool, controls.game, view?.kind === 'tokens');
  const table = { ...controls, cardOf, open };
  const frame = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const root = frame.current?.getRootNode() as ParentNode | undefined;
    if (isFull !== undefined) frame.current?.querySelector<HTMLElement>('[data-resize]')?.focus();
    // Someone who is moving along the tabs by key must still see them.
    else if (!root?.querySelector('[role="tab"]:focus-visible'))
      frame.current?.scrollIntoView({ block: 'nearest' });
  }, [isFull]);

  const felt = (
    <Felt
      table={table}
      isCovered={Boolean(view)}
      isFull={Boolean(isFull)}
      onResize={() => setFull(!isFull)}
    />
  );
  return (
    <>
      {controls.isOutdated && (
        <Remark>
          This game was dealt from another version of the list.{' '}
          <Button onClick={controls.restart}>Deal this one</Button>
        </Remark>
      )}
      <Frame ref={frame}>
        {isFull ? (
          <WholeScreen label="Playtest" onClose={() => setFull(false)}>
            {felt}
          </WholeScreen>
        ) : (
          felt
        )}
      </Frame>
      {view && <Trays table={table} view={view} tokens={tokens} />}
    </>
  );
}

function SavedTable({ setup, tool }: { setup: Setup; tool: ToolProps }): ReactElement | null {
  const controls = useGame(tool.title ?? '', setup);
  return controls ? <OpenTable controls={controls} tool={tool} /> : null;
}

/** A table for playing a deck alone. It moves cards as it is told, and knows none of their rules. */
export function Playtest(tool: ToolProps): ReactElement {
  const setup = useMemo(() => setupOf(tool.cards, tool.format), [tool.cards, tool.format]);
  const size = countCards(setup.entries);
  if (onBoard(setup.entries, 'main').length === 0)
    return <Remark>The main deck has no cards to draw.</Remark>;
  if (size > MAX_PIECES) return <Remark>A deck of {size} cards is too large to shuffle.</Remark>;
  return <SavedTable setup={setup} tool={tool} />;
}
