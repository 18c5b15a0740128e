import { token } from '@site/primitives';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { EmbedNode } from '../../core/tree';
import { InlineText } from './InlineText';

const Quoted = styled.div`
  display: flow-root;
  margin: 1.4em 0;
  padding-left: 1.1em;
  border-left: 2px solid ${token('line')};
  & > :last-child {
    margin-bottom: 0;
  }
  & > small {
    display: block;
    margin-bottom: 0.4em;
    color: ${token('muted')};
  }
  && > small + * {
    margin-top: 0;
  }
`;

export function Embed({ node, children }: { node: EmbedNode; children: ReactNode }): ReactElement {
  const link = <InlineText run={node.children} />;
  if (!node.blocks?.length) return <p>{link}</p>;
  return (
    <Quoted>
      <small>From {link}</small>
      {children}
    </Quoted>
  );
}
