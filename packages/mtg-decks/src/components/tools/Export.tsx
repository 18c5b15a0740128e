import { Button, token } from '@site/primitives';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { onBoard } from '../../core/decklist/decklist';
import { embedCode } from '../../core/decklist/embedCode';
import { exportDecklist, type ExportFormat } from '../../core/decklist/exportDecklist';
import { Field, Row } from '../controls';
import { Notice } from '../Notice';
import { Remark } from './parts';
import type { ToolProps } from './toolProps';

const FORMATS: Record<ExportFormat, string> = { arena: 'Arena', mtgo: 'MTGO', text: 'Plain text' };

const Text = styled.textarea`
  display: block;
  width: 100%;
  height: max(100vh - 340px, 240px);
  margin-top: 12px;
  padding: 12px 16px;
  border: 1px solid ${token('line')};
  border-radius: ${token('radius')};
  background: ${token('tint')};
  color: inherit;
  font: inherit;
  resize: vertical;
`;

function download(text: string, fileName: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain;charset=utf-8' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Export({ cards, title, format: deckFormat, isCube, elementSrc }: ToolProps): ReactElement {
  const [format, setFormat] = useState<ExportFormat>('arena');
  const [withMaybeboard, setWithMaybeboard] = useState({ arena: false, mtgo: false, text: true });
  const hasMaybeboard = withMaybeboard[format];
  const [copied, setCopied] = useState<{ text: string; message: string }>();
  const textArea = useRef<HTMLTextAreaElement>(null);
  const list = useMemo(
    () => exportDecklist(cards, format, { hasMaybeboard }),
    [cards, format, hasMaybeboard],
  );
  const [isEmbedding, setEmbedding] = useState(false);
  const scriptSrc = isEmbedding && elementSrc && new URL(elementSrc, location.href).href;
  const text = scriptSrc ? embedCode(cards, { scriptSrc, title, format: deckFormat, isCube }) : list;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied({ text, message: 'Copied.' });
    } catch {
      textArea.current?.select();
      setCopied({ text, message: 'This browser would not copy it. The text is selected, for you to copy.' });
    }
  }

  return (
    <>
      <Row>
        <Field>
          Format
          <select
            value={format}
            onChange={({ target }) => {
              setFormat(target.value as ExportFormat);
              setEmbedding(false);
            }}
          >
            {Object.entries(FORMATS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </Field>
        {!isEmbedding && onBoard(cards, 'maybeboard').length > 0 && (
          <Field>
            <input
              type="checkbox"
              checked={hasMaybeboard}
              onChange={({ target }) => setWithMaybeboard({ ...withMaybeboard, [format]: target.checked })}
            />
            With the maybeboard{format !== 'text' && `, which ${FORMATS[format]} does not have`}
          </Field>
        )}
        <Button data-variant="solid" onClick={copy}>
          Copy
        </Button>
        {!isEmbedding && (
          <Button onClick={() => download(text, `${title ?? 'Deck'} (${FORMATS[format]}).txt`)}>
            Download
          </Button>
        )}
        {elementSrc && (
          <Button aria-pressed={isEmbedding} onClick={() => setEmbedding(!isEmbedding)}>
            Embed this deck
          </Button>
        )}
        <Notice>{copied?.text === text && copied.message}</Notice>
      </Row>
      {isEmbedding && (
        <Remark>Paste these lines into any web page. One script line serves all the decks on it.</Remark>
      )}
      <Text
        ref={textArea}
        aria-label={isEmbedding ? 'The lines to paste' : `The list as ${FORMATS[format]}`}
        readOnly
        value={text}
      />
    </>
  );
}
