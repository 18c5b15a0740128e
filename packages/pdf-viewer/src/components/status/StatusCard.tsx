import { Button, buttonLook, paperLook, token } from '@site/primitives';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { PdfSource } from '../../engine/loading/loadDocument';
import type { BookStatus } from '../hooks/useBook';
import { useReader } from '../ReaderContext';
import type { MenuItem } from '../toolbar/Menu';
import { Actions, Progress } from './parts';

const Centre = styled.div`
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  padding: 16px;
  overflow: auto;
`;

const Card = styled.div`
  box-sizing: border-box;
  width: min(100%, 400px);
  padding: 28px 24px;
  ${paperLook}
  text-align: center;
  overflow-wrap: anywhere;
  strong {
    font: 600 20px/1.3 ${token('font-display')};
    font-variant-numeric: tabular-nums;
  }
  p {
    margin: 8px 0 0;
    color: ${token('muted')};
  }
`;

const FileLink = styled.a`
  ${buttonLook}
`;

interface StatusCardProps {
  source: PdfSource | undefined;
  status: BookStatus;
  onRetry: () => void;
  leaveFile: MenuItem | undefined;
  alternatives: ReactNode;
}

/** What stands in for the pages: an invitation, the progress, or why there are none. */
export function StatusCard({
  source,
  status: { percent, failure },
  onRetry,
  leaveFile,
  alternatives,
}: StatusCardProps): ReactElement {
  const { chooseFile } = useReader();
  const isLoading = source !== undefined && failure === undefined;
  return (
    <Centre>
      <Card>
        {source === undefined && (
          <>
            <strong>Open a PDF</strong>
            <p>Choose a file or drop one here. It stays on your device.</p>
          </>
        )}
        {isLoading && (
          <div data-needs-script>
            <strong>{percent === undefined ? 'Loading…' : `Loading… ${percent}%`}</strong>
            <Progress aria-label="Loading" max={100} value={percent} />
          </div>
        )}
        {isLoading && (
          <noscript>
            <p>The reader needs JavaScript, but the file itself does not.</p>
          </noscript>
        )}
        {failure !== undefined && (
          <div role="alert">
            <strong>Cannot load document</strong>
            <p>{failure}</p>
          </div>
        )}
        <Actions>
          {source === undefined && (
            <Button data-variant="solid" onClick={chooseFile}>
              Choose a file
            </Button>
          )}
          {failure !== undefined && (
            <Button data-variant="solid" onClick={onRetry}>
              Retry
            </Button>
          )}
          {typeof source === 'string' && <FileLink href={source}>Open the PDF file</FileLink>}
          {typeof source === 'string' && alternatives}
          {leaveFile && <Button onClick={leaveFile.run}>{leaveFile.label}</Button>}
        </Actions>
      </Card>
    </Centre>
  );
}
