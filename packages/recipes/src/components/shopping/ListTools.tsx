import { Button, dropSecondTap } from '@site/primitives';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { fieldLook } from '../common/fields';
import { Toolbar } from '../common/styles';

const CopyByHand = styled.textarea`
  ${fieldLook}
  && {
    height: 10em;
    padding: 8px;
  }
`;

interface ListToolsProps {
  /** What is still to buy. */
  text: string;
  onMessage: (message: string) => void;
  onShare: () => void;
  onClear: () => void;
}

/** Shares, copies, prints or clears the list. Where the browser will not copy, it shows the text. */
export function ListTools({ text, onMessage, onShare, onClear }: ListToolsProps): ReactElement {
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

  return (
    <Toolbar data-tools>
      <Button
        data-variant="solid"
        aria-haspopup="dialog"
        onClick={(event) => {
          dropSecondTap(event);
          onShare();
        }}
      >
        Share
      </Button>
      <Button disabled={!text} onClick={copy}>
        Copy
      </Button>
      <Button onClick={() => print()}>Print</Button>
      <Button onClick={onClear}>Clear list</Button>
      {isShown && (
        <CopyByHand
          aria-label="The list as text"
          readOnly
          value={text}
          onFocus={(event) => event.target.select()}
        />
      )}
    </Toolbar>
  );
}
