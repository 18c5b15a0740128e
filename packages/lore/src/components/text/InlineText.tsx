import { Link } from '@site/primitives';
import { useContext, type ReactElement, type ReactNode } from 'react';
import type { Inline } from '../../core/tree';
import { lookUp, LookupsContext } from './lookups';
import { WikiLink } from './WikiLink';

const TAGS = { strong: 'strong', emphasis: 'em', strike: 's' } as const;

function InlineNode({ node }: { node: Exclude<Inline, string> }): ReactNode {
  const { previews, hrefs } = useContext(LookupsContext);
  if (node.type === 'break') return <br />;
  if (node.type === 'code') return <code>{node.text}</code>;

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
