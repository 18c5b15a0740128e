import { Link, token } from '@site/primitives';
import { createElement, useContext, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Inline, MathsElement, Style } from '../../core/tree';
import { RollButton } from '../dice/RollButton';
import { HostedPart } from './HostedPart';
import { Illustration } from './Illustration';
import { lookUp, LookupsContext } from './lookups';
import { WikiLink } from './WikiLink';

const TAGS = {
  strong: 'strong',
  emphasis: 'em',
  strike: 's',
  highlight: 'mark',
  underline: 'u',
  superscript: 'sup',
  subscript: 'sub',
  small: 'small',
  key: 'kbd',
} as const satisfies Record<Style, string>;

/** A longer roll may be wider than a phone. */
const LONGEST_UNBROKEN = 22;

const Hashtag = styled.span`
  padding: 0.1em 0.55em;
  border-radius: 1em;
  background: color-mix(in srgb, ${token('accent')} 10%, ${token('paper')});
  color: ${token('accent')};
  font-size: 0.85em;
  text-decoration: none;
  a&:hover {
    text-decoration: underline;
  }
`;

const Tick = styled.span`
  display: inline-block;
  box-sizing: border-box;
  width: 0.95em;
  height: 0.95em;
  margin-right: 0.45em;
  border: 1.5px solid ${token('muted')};
  border-radius: 0.2em;
  vertical-align: -0.12em;
  &[data-done='true'] {
    border-color: ${token('accent')};
    background: ${token('accent')};
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  &[data-done='true']::after {
    content: '';
    display: block;
    box-sizing: content-box;
    width: 0.22em;
    height: 0.45em;
    margin: 0.04em auto;
    border: solid ${token('on-accent')};
    border-width: 0 2px 2px 0;
    rotate: 45deg;
  }
`;

function drawMaths(nodes: MathsElement['children']): ReactNode[] {
  return nodes.map((node, key) =>
    typeof node === 'string'
      ? node
      : createElement(node.name, { ...node.attributes, key }, drawMaths(node.children)),
  );
}

function InlineNode({ node }: { node: Exclude<Inline, string> }): ReactNode {
  const { previews, hrefs } = useContext(LookupsContext);
  switch (node.type) {
    case 'break':
      return <br />;
    case 'code':
      return <code>{node.text}</code>;
    case 'roll':
      return (
        <span style={node.text.length <= LONGEST_UNBROKEN ? { whiteSpace: 'nowrap' } : undefined}>
          {node.text.slice(0, node.span[0])}
          <RollButton text={node.text.slice(...node.span)} roll={node.roll} />
          {node.text.slice(node.span[1])}
        </span>
      );
    case 'picture':
      return <Illustration node={node} isInLine />;
    case 'part':
      return <HostedPart node={node} />;
    case 'task':
      return <Tick role="img" aria-label={node.isDone ? 'Done:' : 'To do:'} data-done={node.isDone} />;
    case 'maths':
      return createElement(
        'math',
        node.isDisplay ? { display: 'block', tabIndex: 0 } : {},
        drawMaths(node.elements),
      );
    case 'tag': {
      const href = lookUp(hrefs, `#${node.name}`);
      return <Hashtag {...(href && { as: Link, href })}>{`#${node.name}`}</Hashtag>;
    }
    case 'footnoteMark':
      return (
        <sup>
          <a id={node.isFirst ? `${node.id}.mark` : undefined} href={`#${node.id}`} role="doc-noteref">
            {`[${node.number}]`}
          </a>
        </sup>
      );
  }

  const text = <InlineText run={node.children} />;
  if (node.type === 'wikiLink') {
    const preview = lookUp(previews, node.target);
    return preview ? <WikiLink preview={preview}>{text}</WikiLink> : text;
  }
  if (node.type === 'link') {
    const siteHref = lookUp(hrefs, node.href);
    const isPage = siteHref && !/\.\w+([?#]|$)/.test(node.href);
    return isPage ? <Link href={siteHref}>{text}</Link> : <a href={siteHref ?? node.href}>{text}</a>;
  }
  const Tag = TAGS[node.type];
  return <Tag>{text}</Tag>;
}

export function InlineText({ run }: { run: Inline[] }): ReactElement {
  return (
    <>
      {run.map((node, index) => (typeof node === 'string' ? node : <InlineNode key={index} node={node} />))}
    </>
  );
}
