import { token } from '@site/primitives';
import { useId, useLayoutEffect, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { findPage } from '../../core/pageLabels';
import { TINY } from '../breakpoints';
import { useObserved } from '../hooks/useObserved';
import { useReader } from '../ReaderContext';
import { fieldLook } from './controls';

const Form = styled.form`
  display: flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
  margin: 0 2px;
  font-variant-numeric: lining-nums tabular-nums;
  input {
    ${fieldLook}
    width: 52px;
    padding: 0 2px;
    text-align: center;
  }
  span {
    min-width: 2.4em;
    color: ${token('muted')};
    white-space: nowrap;
  }
  ${TINY} {
    gap: 4px;
    margin: 0;
    input {
      width: 48px;
    }
    span {
      font-size: 13px;
    }
  }
  @container pdf-viewer (width < 380px) {
    [data-position] {
      display: none;
    }
  }
`;

/** Shows the page's label, and goes to whichever page is typed. */
export function PageField(): ReactElement {
  const { book, notify, focus } = useReader();
  const { page = 1 } = useObserved(book?.stage);
  const [typed, setTyped] = useState<string>();
  const countId = useId();
  const label = book?.labels[page - 1] ?? '';

  // A page that is still gliding changes the label, and what is then typed should replace it all the same.
  const field = useRef<HTMLInputElement>(null);
  const isUntouched = typed === undefined;
  useLayoutEffect(() => {
    if (isUntouched && field.current?.matches(':focus')) field.current.select();
  }, [label, isUntouched]);

  function go(event: FormEvent): void {
    event.preventDefault();
    if (!book) return;
    const wanted = typed?.trim() ? findPage(typed, book.labels) : page;
    if (!wanted) return notify(`There is no page “${typed}” in this document.`);
    if (wanted !== page) void book.jumps.to({ page: wanted });
    setTyped(undefined);
    focus('pages');
  }

  return (
    <Form onSubmit={go}>
      <input
        ref={field}
        aria-label="Page"
        aria-describedby={countId}
        autoComplete="off"
        autoCapitalize="off"
        enterKeyHint="go"
        disabled={!book}
        value={typed ?? label}
        onChange={({ target }) => setTyped(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={() => setTyped(undefined)}
        data-part="page-field"
      />
      <span id={countId}>
        {book && label !== String(page) && <span data-position>{page}</span>}
        {book && ` of ${book.labels.length}`}
      </span>
    </Form>
  );
}
