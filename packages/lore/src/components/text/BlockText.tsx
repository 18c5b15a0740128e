import { token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Block } from '../../core/tree';
import { Callout } from './Callout';
import { DataTable } from './DataTable';
import { Embed } from './Embed';
import { FactBox } from './FactBox';
import { Footnotes } from './Footnotes';
import { HostedPart } from './HostedPart';
import { Illustration } from './Illustration';
import { InlineText } from './InlineText';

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
  li > p:last-child,
  li > p:has(+ ul, + ol),
  li > ul,
  li > ol {
    margin-bottom: 0.35em;
  }
  ul& > li:has(> p:first-child > [data-done]) {
    list-style: none;
  }
  ul& > li > p:first-child > [data-done] {
    margin-left: -1.4em;
  }
  li::marker {
    color: ${token('accent')};
  }
`;

const Subheading = styled.p`
  font: 600 1em/1.3 ${token('font-display')};
`;

const CodeBlock = styled.pre`
  display: flow-root;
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

const Byline = styled.p`
  color: ${token('muted')};
  font-size: 0.85em;
  &:has(> :first-child > [data-wiki-link])::before {
    content: 'See ';
  }
`;

function BlockNode({ node }: { node: Block }): ReactElement {
  switch (node.type) {
    case 'paragraph':
    case 'subheading': {
      const Text = node.type === 'subheading' ? Subheading : node.isByline ? Byline : 'p';
      return (
        <Text id={node.anchor} style={node.isCentred ? { textAlign: 'center' } : undefined}>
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
    case 'embed':
      return (
        <Embed node={node}>
          <BlockText blocks={node.blocks ?? []} />
        </Embed>
      );
    case 'footnotes':
      return <Footnotes notes={node.notes} draw={(blocks) => <BlockText blocks={blocks} />} />;
    case 'part':
      return <HostedPart node={node} />;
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
      {blocks.map((node, index) =>
        node.anchor && node.type !== 'paragraph' && node.type !== 'subheading' ? (
          <div key={index} id={node.anchor}>
            <BlockNode node={node} />
          </div>
        ) : (
          <BlockNode key={index} node={node} />
        ),
      )}
    </>
  );
}
