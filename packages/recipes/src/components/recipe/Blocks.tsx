import { token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { convertEdits } from '../../core/amounts/convert';
import { editRichText, type Block, type RichText } from '../../core/richText';
import { SubHeading } from '../common/styles';
import { useOpenRecipe } from './context';
import { Formatted } from './Formatted';

const Prose = styled.div`
  min-width: 0;
  p,
  ul,
  ol,
  pre,
  blockquote {
    margin: 0.6em 0;
  }
  > :first-child,
  > p:first-child:empty + *,
  li > :first-child {
    margin-top: 0;
  }
  > :last-child {
    margin-bottom: 0;
  }
  /* A paragraph is empty if it held only the picture that heads the page. */
  p:empty,
  &:has(> p:only-child:empty) {
    display: none;
  }
  ul,
  ol {
    padding-left: 1.4em;
  }
  blockquote {
    padding-left: 1em;
    border-left: 3px solid ${token('line')};
  }
  pre {
    white-space: pre-wrap;
  }
  table {
    margin: 0.6em 0;
    border-collapse: collapse;
    overflow-wrap: anywhere;
  }
  th,
  td {
    padding: 0.3em 1em 0.3em 0;
    border-bottom: 1px solid ${token('line')};
    text-align: left;
  }
`;

interface BlocksProps {
  blocks: Block[];
  /** @default 'h3' */
  headingTag?: 'h2' | 'h3';
  className?: string;
}

/** The writer's own prose. Its measures are converted, but not scaled, as it may speak of other amounts. */
export function Blocks({ blocks, headingTag = 'h3', className }: BlocksProps): ReactElement {
  const { measures } = useOpenRecipe().adjustment;
  const text = (content: RichText): ReactElement => (
    <Formatted content={editRichText(content, convertEdits(content.text, measures))} />
  );

  function render(block: Block, key: number): ReactElement {
    switch (block.type) {
      case 'paragraph':
        return <p key={key}>{text(block.content)}</p>;
      case 'heading':
        return (
          <SubHeading key={key} as={headingTag}>
            {text(block.content)}
          </SubHeading>
        );
      case 'code':
        return <pre key={key}>{block.text}</pre>;
      case 'quote':
        return <blockquote key={key}>{block.blocks.map(render)}</blockquote>;
      case 'list': {
        const items = block.items.map((item, index) => <li key={index}>{item.map(render)}</li>);
        return block.start === undefined ? (
          <ul key={key}>{items}</ul>
        ) : (
          <ol key={key} start={block.start}>
            {items}
          </ol>
        );
      }
      case 'table':
        return (
          <table key={key}>
            <thead>
              <tr>
                {block.header.map((cell, column) =>
                  cell.text ? <th key={column}>{text(cell)}</th> : <td key={column} />,
                )}
              </tr>
            </thead>
            <tbody>
              {block.rows.map((row, index) => (
                <tr key={index}>
                  {row.map((cell, column) => (
                    <td key={column}>{text(cell)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        );
    }
  }

  return <Prose className={className}>{blocks.map(render)}</Prose>;
}
