import { token } from '@site/primitives';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Block, Footnote } from '../../core/tree';

const Notes = styled.ol`
  margin: 1.4em 0 1em;
  padding: 0;
  color: ${token('muted')};
  font-size: 0.85em;
  list-style: none;
  &::before {
    content: '';
    display: block;
    width: 6em;
    margin-bottom: 0.7em;
    border-top: 1px solid ${token('line')};
  }
  & > li {
    display: grid;
    grid-template-columns: 2.4em minmax(0, 1fr);
    scroll-margin-top: 5em;
  }
  & > li:target {
    background: ${token('tint')};
  }
  & > li > a {
    text-decoration: none;
  }
  & > li > div > p {
    margin-bottom: 0.4em;
  }
`;

export function Footnotes({
  notes,
  draw,
}: {
  notes: Footnote[];
  draw: (blocks: Block[]) => ReactNode;
}): ReactElement {
  return (
    <Notes aria-label="Footnotes">
      {notes.map(({ id, number, blocks }) => (
        <li key={id} id={id}>
          <a href={`#${id}.mark`} role="doc-backlink" title="Back to the text">
            {`[${number}]`}
          </a>
          <div>{draw(blocks)}</div>
        </li>
      ))}
    </Notes>
  );
}
