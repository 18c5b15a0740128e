// This is one module, so every page with a dialog downloads whatever any page uses of it. Take
// `useFloating` from `@floating-ui/react-dom`, or 6 kB of positioning comes too.
import { FloatingFocusManager, FloatingOverlay, useFloatingRootContext } from '@floating-ui/react';
import { useEffect, useId, useRef, useState } from 'react';
import type { ComponentProps, ReactElement, ReactNode, RefObject } from 'react';
import { styled } from 'styled-components';
import { openDialogs } from '../openDialogs';
import { PHONE, token } from '../tokens';
import { Button } from './Button';

export interface DialogProps extends Omit<ComponentProps<'div'>, 'title' | 'ref'> {
  title: ReactNode;
  /** Called on Close, Escape and a press on the backdrop. The dialog is open for as long as it is mounted. */
  onClose: () => void;
  /** In pixels; `'none'` fills the screen, as every dialog does on a phone. @default 600 */
  maxWidth?: number | 'none';
  /** Makes Close a link to this address, so that a prerendered dialog closes with scripts off. */
  closeHref?: string;
  /** Controls to show between the title and Close. */
  actions?: ReactNode;
  /** @default the dialog itself */
  initialFocus?: RefObject<HTMLElement | null>;
}

const Backdrop = styled(FloatingOverlay)`
  z-index: 1300;
  display: flex;
  align-items: center;
  justify-content: center;
  padding: 32px;
  background: rgba(0, 0, 0, 0.5);
  ${PHONE}, (max-height: 500px) {
    padding: 0;
  }
  &[data-fills-screen='true'] {
    padding: 0;
  }
`;

const Paper = styled.div`
  display: flex;
  flex-direction: column;
  width: 100%;
  min-width: 0;
  max-height: 100%;
  border-radius: ${token('radius')};
  outline: none;
  background: ${token('paper')};
  box-shadow: ${token('shadow-deep')};
  color: ${token('ink')};
  font-family: ${token('font-body')};
  ${PHONE} {
    height: 100%;
    border-radius: 0;
  }
  [data-fills-screen='true'] > & {
    height: 100%;
    border-radius: 0;
  }
`;

const TitleBar = styled.div`
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 12px clamp(12px, 3vw, 24px);
  border-bottom: 1px solid ${token('line')};
  h2 {
    flex: 1;
    min-width: 0;
    margin: 0;
    font: 600 clamp(1.15rem, 3vw, 1.5rem) / 1.2 ${token('font-display')};
    overflow-wrap: break-word;
  }
`;

const Body = styled.div`
  position: relative;
  flex: 1;
  min-height: 0;
  padding: clamp(12px, 3vw, 24px);
  overflow: auto;
  overscroll-behavior: contain;
`;

/** A modal dialog. It uses no portal, so it can be prerendered and stays visible in full screen. */
export function Dialog(props: DialogProps): ReactElement {
  const { title, onClose, maxWidth = 600, closeHref, actions, initialFocus, children, ...rest } = props;
  const titleId = useId();
  const paperRef = useRef<HTMLDivElement>(null);
  const openerRef = useRef<HTMLElement | null>(null);
  const [paper, setPaper] = useState<HTMLElement | null>(null);
  const context = useFloatingRootContext({ open: true, elements: { reference: null, floating: paper } });

  // Focus moves at once, not a frame later, so that the first keys typed are not lost. The opener is
  // noted here because Floating UI's own record of it is wrong once dialogs have been stacked.
  useEffect(() => {
    const { activeElement, body } = document;
    if (!paperRef.current?.contains(activeElement)) {
      openerRef.current = activeElement === body ? null : (activeElement as HTMLElement);
      (initialFocus?.current ?? paperRef.current)?.focus({ preventScroll: true });
    }
    setPaper(paperRef.current);
  }, [initialFocus]);

  useEffect(() => {
    function closeOnEscape(event: KeyboardEvent): void {
      const isOnTop = openDialogs().at(-1) === paper;
      if (event.key !== 'Escape' || event.defaultPrevented || event.isComposing || !isOnTop) return;
      event.preventDefault();
      onClose();
    }
    document.addEventListener('keydown', closeOnEscape);
    return () => document.removeEventListener('keydown', closeOnEscape);
  }, [paper, onClose]);

  return (
    <Backdrop
      lockScroll
      data-fills-screen={maxWidth === 'none'}
      onMouseDown={(event) => {
        if (event.target !== event.currentTarget || event.button !== 0) return;
        // Otherwise the press would take focus from the control that it returns to.
        event.preventDefault();
        onClose();
      }}
    >
      <FloatingFocusManager context={context} initialFocus={-1} returnFocus={openerRef}>
        <Paper
          {...rest}
          ref={paperRef}
          role="dialog"
          aria-modal
          aria-labelledby={titleId}
          tabIndex={-1}
          style={{ maxWidth, ...rest.style }}
        >
          <TitleBar>
            <h2 id={titleId}>{title}</h2>
            {actions}
            <Button
              {...(closeHref && { as: 'a', href: closeHref, role: 'button' })}
              onKeyDown={(event) => {
                if (!closeHref || event.key !== ' ') return;
                event.preventDefault();
                onClose();
              }}
              onClick={(event) => {
                event.preventDefault();
                onClose();
              }}
            >
              Close
            </Button>
          </TitleBar>
          <Body data-dialog-body>{children}</Body>
        </Paper>
      </FloatingFocusManager>
    </Backdrop>
  );
}
