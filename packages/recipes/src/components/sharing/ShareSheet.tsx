import { Button, useLoaded } from '@site/primitives';
import { useState, type ReactElement } from 'react';
import { LinkError, packLinkData } from '../../core/linkData';
import { Field } from '../common/fields';
import { Sheet } from '../common/Sheet';
import { Hint, Toolbar } from '../common/styles';

interface ShareSheetProps {
  /** It also names the link's fragment: `#list=…`. */
  noun: 'list' | 'plan';
  data: unknown;
  /** The same in words, for someone who will not open a link. */
  text: string;
  onClose: () => void;
}

export function ShareSheet({ noun, data, text, onClose }: ShareSheetProps): ReactElement {
  const [message, setMessage] = useState('');
  const { value: packed, error } = useLoaded(() => packLinkData(data));
  const url = packed && `${location.origin}${location.pathname}#${noun}=${packed}`;

  async function copy(what: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(what);
      setMessage('Copied.');
    } catch {
      setMessage('This browser would not copy it. Copy the link from the box.');
    }
  }

  async function send(what: { url: string } | { text: string }): Promise<void> {
    try {
      await navigator.share(what);
    } catch (failure) {
      if ((failure as Error).name !== 'AbortError') await copy('url' in what ? what.url : what.text);
    }
  }

  const canSend = 'share' in navigator;
  return (
    <Sheet title={`Share the ${noun}`} onClose={onClose}>
      {() => (
        <>
          <Hint>
            The link holds a copy of the {noun} as it is now, and no server sees it. Whoever opens it is asked
            before it is added to theirs.
          </Hint>
          {error && (
            <p role="alert">
              {error instanceof LinkError ? error.message : 'This browser cannot make the link.'}
            </p>
          )}
          {url && (
            <Field>
              Link
              <input readOnly value={url} onFocus={(event) => event.target.select()} />
            </Field>
          )}
          <Toolbar>
            {url && canSend && (
              <Button data-variant="solid" onClick={() => send({ url })}>
                Send link
              </Button>
            )}
            {url && (
              <Button data-variant={canSend ? undefined : 'solid'} onClick={() => copy(url)}>
                Copy link
              </Button>
            )}
            {text && <Button onClick={() => send({ text })}>{canSend ? 'Send' : 'Copy'} as text</Button>}
          </Toolbar>
          <Hint role="status">{message}</Hint>
        </>
      )}
    </Sheet>
  );
}
