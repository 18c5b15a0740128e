import { Picture, token } from '@site/primitives';
import { useContext, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Block, PictureNode } from '../../core/tree';
import { Callout } from './Callout';
import { DataTable } from './DataTable';
import { FactBox } from './FactBox';
import { InlineText } from './InlineText';
import { lookUp, LookupsContext } from './lookups';

const Event = styled.p`
  padding-left: 1em;
  border-left: 2px solid ${token('line')};
  & > b {
    color: ${token('accent')};
    font: 600 1em ${token('font-display')};
    white-space: nowrap;
  }
  &:target {
    border-color: ${token('accent')};
    background: ${token('tint')};
  }
`;

const List = styled.ul`
  margin: 0 0 1em;
  padding-left: 1.4em;
  li > p:last-child {
    margin-bottom: 0.35em;
  }
  li::marker {
    color: ${token('accent')};
  }
`;

const Subheading = styled.p`
  font: 600 1em/1.3 ${token('font-display')};
`;

const Figure = styled.figure`
  margin: 1.5em 0;
  color: ${token('muted')};
  font-size: 0.9em;
  text-align: center;
  img {
    max-width: 100%;
    height: auto;
  }
`;

const CodeBlock = styled.pre`
  padding: 0.8em 1em;
  background: ${token('tint')};
  white-space: pre-wrap;
`;

const Rule = styled.hr`
  width: 30%;
  margin: 2em auto;
  border: 0;
  border-top: 1px solid ${token('line')};
`;

function Illustration({ node }: { node: PictureNode }): ReactNode {
  const picture = lookUp(useContext(LookupsContext).pictures, node.path);
  if (!picture) return null;
  return (
    <Figure>
      <Picture picture={picture} alt={node.alt} sizes="(min-width: 760px) 680px, 90vw" />
      {node.caption && <figcaption>{node.caption}</figcaption>}
    </Figure>
  );
}

function BlockNode({ node }: { node: Block }): ReactElement {
  switch (node.type) {
    case 'paragraph':
    case 'subheading': {
      const Text = node.type === 'paragraph' ? 'p' : Subheading;
      return (
        <Text>
          <InlineText run={node.children} />
        </Text>
      );
    }
    case 'event':
      return (
        <Event id={node.id}>
          <b>{`${node.year} ${node.era}:`}</b> <InlineText run={node.children} />
        </Event>
      );
    case 'list':
      return (
        <List {...(node.start !== undefined && { as: 'ol', start: node.start })}>
          {node.items.map((blocks, index) => (
            <li key={index}>
              <BlockText blocks={blocks} />
            </li>
          ))}
        </List>
      );
    case 'callout':
      return (
        <Callout node={node}>
          <BlockText blocks={node.blocks} />
        </Callout>
      );
    case 'facts':
      return <FactBox facts={node.facts} />;
    case 'table':
      return <DataTable node={node} />;
    case 'picture':
      return <Illustration node={node} />;
    case 'codeBlock':
      return <CodeBlock>{node.text}</CodeBlock>;
    case 'rule':
      return <Rule />;
  }
}

export function BlockText({ blocks }: { blocks: Block[] }): ReactElement {
  return (
    <>
      {blocks.map((node, index) => (
        <BlockNode key={index} node={node} />
      ))}
    </>
  );
}
