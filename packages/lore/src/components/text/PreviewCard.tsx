import { useDismiss, useFloatingRootContext } from '@floating-ui/react';
import { autoUpdate, flip, inline, offset, shift, useFloating } from '@floating-ui/react-dom';
import { buttonLook, Link, Picture, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Preview } from '../../core/views';

interface PreviewCardProps {
  id: string;
  preview: Preview;
  anchor: HTMLElement;
  /** After a tap, the card offers the way on. */
  hasLink: boolean;
  onClose: () => void;
}

// Spans throughout, because the card sits inside its link's paragraph.
const Card = styled.span`
  z-index: 20;
  box-sizing: border-box;
  display: grid;
  gap: 10px;
  width: min(22rem, 100vw - 24px);
  padding: 14px 16px;
  border: 1px solid ${token('line')};
  border-top: 3px solid ${token('accent')};
  border-radius: 8px;
  background: ${token('paper')};
  box-shadow: 0 8px 30px rgb(0 0 0 / 0.22);
  color: ${token('ink')};
  font: 400 15px/1.45 ${token('font-body')};
  text-align: left;
  && a {
    ${buttonLook}
  }
`;

const Head = styled.span`
  display: flex;
  align-items: center;
  gap: 12px;
  img {
    display: block;
    width: 48px;
    height: 48px;
    object-fit: contain;
  }
  b {
    display: block;
    font: 600 19px/1.2 ${token('font-display')};
  }
  small {
    color: ${token('muted')};
    font-size: 13px;
  }
`;

export function PreviewCard({ id, preview, anchor, hasLink, onClose }: PreviewCardProps): ReactElement {
  const { refs, floatingStyles, elements } = useFloating({
    elements: { reference: anchor },
    placement: 'bottom-start',
    strategy: 'fixed',
    middleware: [
      inline(),
      offset(6),
      flip({ padding: 12, crossAxis: false, flipAlignment: false }),
      shift({ padding: 12 }),
    ],
    whileElementsMounted: autoUpdate,
  });
  const { floating } = elements;
  useDismiss(
    useFloatingRootContext({ open: true, onOpenChange: onClose, elements: { reference: anchor, floating } }),
  );
  const { setFloating } = refs;

  return (
    <Card
      ref={setFloating}
      id={id}
      style={floatingStyles}
      {...(hasLink ? { role: 'dialog', 'aria-label': preview.title } : { role: 'tooltip' })}
    >
      <Head>
        {preview.emblem && <Picture picture={preview.emblem} alt="" sizes="48px" loading="eager" />}
        <span>
          <b>{preview.title}</b> <small>{preview.context}</small>
        </span>
      </Head>{' '}
      <span>{preview.summary}</span>
      {hasLink && (
        <Link href={preview.href} onClick={onClose}>
          Read about {preview.title}
        </Link>
      )}
    </Card>
  );
}
