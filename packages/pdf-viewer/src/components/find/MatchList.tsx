import { Button, buttonByArrow, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { pageName } from '../../core/pageLabels';
import type { Hit } from '../../engine/find/Finder';
import { useObserved } from '../hooks/useObserved';
import { currentLook, keepInSight, List, type PanelProps } from '../panel/parts';
import { plainButton, Tick } from '../toolbar/controls';

/** A common word has thousands of matches, so the list shows the batch that holds the selected one. */
const BATCH_SIZE = 100;

const Options = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 0 14px;
  padding-left: 10px;
  font-size: 13px;
`;

const Entry = styled.button`
  ${plainButton}
  ${currentLook}
  width: 100%;
  padding: 7px 10px;
  line-height: 1.4;
  overflow-wrap: anywhere;
  b {
    display: block;
    color: ${token('accent')};
    font-size: 12.5px;
    font-weight: 600;
  }
  mark {
    border-radius: 2px;
    background: #ffe08a;
    color: #26211c;
  }
`;

const Step = styled(Button).attrs({ 'data-variant': 'quiet' } as object)`
  width: 100%;
`;

export function MatchList({ book: { finder, labels }, onLeave }: PanelProps): ReactElement {
  const { query, hits, selected } = useObserved(finder);
  const start = selected ? Math.floor(hits.indexOf(selected) / BATCH_SIZE) * BATCH_SIZE : 0;
  const [earlier, later] = [hits[start - 1], hits[start + BATCH_SIZE]];
  const select = (hit: Hit): void => void finder.select(hit, { isJump: true });

  return (
    <>
      <Options>
        <Tick>
          <input
            type="checkbox"
            checked={query.matchCase}
            onChange={({ target }) => finder.edit({ matchCase: target.checked })}
          />
          Match case
        </Tick>
        <Tick>
          <input
            type="checkbox"
            checked={query.wholeWords}
            onChange={({ target }) => finder.edit({ wholeWords: target.checked })}
          />
          Whole words
        </Tick>
      </Options>
      {earlier && <Step onClick={() => select(earlier)}>Earlier matches</Step>}
      <List aria-label="Matches" onKeyDown={(event) => buttonByArrow(event, 'across')?.focus()}>
        {hits.slice(start, start + BATCH_SIZE).map((hit) => (
          <li key={`${hit.page} ${hit.indexOnPage}`} ref={hit === selected ? keepInSight : undefined}>
            <Entry
              type="button"
              aria-current={hit === selected}
              tabIndex={hit === selected ? 0 : -1}
              onClick={() => {
                select(hit);
                onLeave();
              }}
            >
              <b>{pageName(labels[hit.page - 1] ?? '')}</b> {hit.excerpt[0]}
              <mark>{hit.excerpt[1]}</mark>
              {hit.excerpt[2]}
            </Entry>
          </li>
        ))}
      </List>
      {later && <Step onClick={() => select(later)}>Later matches</Step>}
    </>
  );
}
