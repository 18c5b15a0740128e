import { token, useHydrated } from '@site/primitives';
import { useEffect, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { retryPictures, useIsAnyLost } from '../lookup/lostPictures';
import type { CardLookUp } from '../lookup/useCards';
import { Notice } from './Notice';

export const FAILURE_HEIGHT = '34px';

const Bar = styled(Notice)`
  &.failure {
    position: sticky;
    bottom: 0;
    z-index: 3;
    display: flex;
    align-items: center;
    min-height: ${FAILURE_HEIGHT};
    padding-left: 8px;
    border-left: 3px solid ${token('danger')};
    background: ${token('tint')};
    color: ${token('ink')};
    line-height: 1.1;
    @media print {
      display: none;
    }
  }
  && button {
    flex: none;
    opacity: 1;
  }
`;

export function LoadingNotice({ lookUp, isLive }: { lookUp: CardLookUp; isLive?: boolean }): ReactElement {
  return (
    <Notice isLive={isLive}>{useHydrated() && lookUp.status === 'loading' && 'Loading card data…'}</Notice>
  );
}

function useSecondsUntil(time: number): number {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function tick(): void {
      const left = Math.max(0, time - Date.now());
      setSeconds(Math.ceil(left / 1000));
      if (left > 0) timer = setTimeout(tick, left % 1000);
    }
    tick();
    return () => clearTimeout(timer);
  }, [time]);
  return seconds;
}

/** Says that cards or their pictures failed, with Retry. Put it after them, and it stays at the window's foot. */
export function LookUpNotice({ lookUp }: { lookUp: CardLookUp }): ReactElement {
  const { status, requests, cardFor, retry, retryAt } = lookUp;
  const isRetrying = status === 'retrying';
  const seconds = useSecondsUntil(isRetrying ? retryAt : 0);
  const lacksPictures = useIsAnyLost(() =>
    requests.map(cardFor).flatMap((card) => [card.image, card.backImage]),
  );
  const missing = isRetrying || status === 'failed' ? 'Card data' : lacksPictures && 'Some pictures';
  if (!missing) return <Bar />;

  function retryAll(): void {
    retry();
    retryPictures();
  }

  const retrying = seconds > 0 ? `Retrying in ${seconds} s` : 'Retrying…';
  return (
    <Bar onRetry={retryAll} retrying={isRetrying ? retrying : undefined} className="failure">
      {missing} could not be loaded.
    </Bar>
  );
}
