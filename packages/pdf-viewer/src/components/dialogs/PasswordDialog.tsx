import { Button, Dialog, token } from '@site/primitives';
import { useEffect, useId, useRef, type FormEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { PasswordRequest } from '../../engine/loading/loadDocument';
import { Actions } from '../status/parts';
import { fieldLook } from '../toolbar/controls';

const Form = styled.form`
  input {
    ${fieldLook}
    width: 100%;
    height: 44px;
    margin-top: 8px;
  }
  [role='alert'] {
    min-height: 1.5em;
    margin: 6px 0 -8px;
    color: ${token('danger')};
  }
`;

export function PasswordDialog({ request }: { request: PasswordRequest }): ReactElement {
  const fieldRef = useRef<HTMLInputElement>(null);
  const errorId = useId();

  useEffect(() => {
    if (!request.wasWrong) return;
    fieldRef.current?.focus();
    fieldRef.current?.select();
  }, [request]);

  function submit(event: FormEvent): void {
    event.preventDefault();
    request.submit(fieldRef.current?.value ?? '');
  }

  return (
    <Dialog title="Password required" maxWidth={440} initialFocus={fieldRef} onClose={request.cancel}>
      <Form onSubmit={submit}>
        <label>
          Enter the password to open this document.
          <input
            ref={fieldRef}
            type="password"
            autoComplete="off"
            required
            aria-invalid={request.wasWrong}
            aria-describedby={errorId}
          />
        </label>
        <p id={errorId} role="alert">
          {request.wasWrong && 'That password is wrong. Try again.'}
        </p>
        <Actions>
          <Button type="submit" data-variant="solid">
            Open
          </Button>
          <Button onClick={request.cancel}>Cancel</Button>
        </Actions>
      </Form>
    </Dialog>
  );
}
