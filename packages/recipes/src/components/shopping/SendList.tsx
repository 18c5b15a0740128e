import { Button } from '@site/primitives';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { fieldLook } from '../common/fields';

const CopyByHand = styled.textarea`
  ${fieldLook}
  && {
    order: 1;
    height: 10em;
    padding: 8px;
  }
`;

/** Copies or shares the list. Where the browser allows neither, it shows the text. */
export function SendList({
  text,
  onMessage,
}: {
  text: string;
  onMessage: (message: string) => void;
}): ReactElement {
  const [isShown, setShown] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      onMessage('Copied what is still to buy.');
    } catch {
      setShown(true);
      onMessage('This browser would not copy the list. Copy it from the box.');
    }
  }

  async function share(): Promise<void> {
    try {
      await navigator.share({ title: 'Shopping list', text });
    } catch (error) {
      if ((error as Error).name !== 'AbortError') await copy();
    }
  }

  return (
    <>
      <Button data-variant="solid" disabled={!text} onClick={copy}>
        Copy
      </Button>
      {'share' in navigator && (
        <Button disabled={!text} onClick={share}>
          Share
        </Button>
      )}
      {isShown && (
        <CopyByHand
          aria-label="The list as text"
          readOnly
          value={text}
          onFocus={(event) => event.target.select()}
        />
      )}
    </>
  );
}
