import { Link, Picture, token } from '@site/primitives';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Mark, RichText } from '../../core/richText';
import { useOpenRecipe } from './context';

const Adjusted = styled.b`
  color: ${token('accent')};
  font-weight: 600;
`;

const Warning = styled.em`
  color: ${token('danger')};
`;

export function NotScaled(): ReactElement {
  return (
    <>
      {' '}
      <Warning>(not scaled)</Warning>
    </>
  );
}

const Figure = styled.span`
  display: block;
  margin: 0.6em 0;
  img {
    max-width: min(100%, 480px);
    height: auto;
    border-radius: 8px;
  }
  @media print {
    display: none;
  }
`;

type TimerMark = Extract<Mark, { kind: 'timer' }>;

interface FormattedProps {
  content: RichText;
  renderTimer?: (mark: TimerMark, children: ReactNode) => ReactNode;
}

/** Text with its emphasis, links, timers and pictures. */
export function Formatted({ content, renderTimer }: FormattedProps): ReactElement {
  const { pictures } = useOpenRecipe();
  const { text, marks = [] } = content;

  function wrap(mark: Mark, children: ReactNode): ReactNode {
    if (mark.kind === 'link') return <Link href={mark.href}>{children}</Link>;
    if (mark.kind === 'timer') return renderTimer?.(mark, children) ?? children;
    if (mark.kind === 'amount' || mark.kind === 'ingredient') return children;
    if (mark.kind === 'unscaled')
      return (
        <>
          {children}
          <NotScaled />
        </>
      );
    const Tag = mark.kind === 'adjusted' ? Adjusted : mark.kind;
    return <Tag>{children}</Tag>;
  }

  /** The first mark holds its whole span in one element. Those that cross its edges are split. */
  function render(start: number, end: number, among: Mark[]): ReactNode {
    const [mark, ...others] = among.filter(
      (other) => Math.max(other.start, start) < Math.min(other.end, end),
    );
    if (!mark) return text.slice(start, end);
    const [from, to] = [Math.max(mark.start, start), Math.min(mark.end, end)];
    return (
      <>
        {render(start, from, others)}
        {wrap(mark, render(from, to, others))}
        {render(to, end, others)}
      </>
    );
  }

  const isControl = ({ kind }: Mark): number =>
    Number(kind === 'timer' || kind === 'link' || kind === 'unscaled');
  return (
    <>
      {render(
        0,
        text.length,
        marks.toSorted((a, b) => isControl(b) - isControl(a)),
      )}
      {content.pictures?.map(({ src, alt }, index) => {
        const picture = Object.hasOwn(pictures, src) ? pictures[src] : undefined;
        // A picture on another site is linked, so that the page contacts no other host.
        const fallback = /^https?:\/\//i.test(src) ? <a href={src}>Picture{alt && `: ${alt}`}</a> : null;
        return (
          <Fragment key={index}>
            {picture ? (
              <Figure>
                <Picture picture={picture} alt={alt} sizes="(min-width: 520px) 480px, 90vw" />
              </Figure>
            ) : (
              fallback && <Figure>{fallback}</Figure>
            )}
          </Fragment>
        );
      })}
    </>
  );
}
