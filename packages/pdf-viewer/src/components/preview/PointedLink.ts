import { useEffect, useState, type ReactNode } from 'react';
import { INTERNAL_LINK } from '../../engine/pages/nameControls';

const HOVER_DELAY = 300;
const PRESS_DELAY = 450;
/** Time for the pointer to cross from the link to its preview. */
const LEAVE_DELAY = 200;

function closest<Found extends Element>({ target }: Event, selector: string): Found | undefined {
  return (target instanceof Element && target.closest<Found>(selector)) || undefined;
}

function watchLinks(
  container: HTMLElement,
  signal: AbortSignal,
  show: (link?: HTMLAnchorElement) => void,
): void {
  let timer: number | undefined;
  let shown: HTMLAnchorElement | undefined;
  let isTouch = false;

  const linkOf = (event: Event): HTMLAnchorElement | undefined => {
    const link = closest<HTMLAnchorElement>(event, INTERNAL_LINK);
    return link && container.contains(link) ? link : undefined;
  };
  const isInPreview = (event: Event): boolean => !!closest(event, '[data-link-preview]');
  const on = <Name extends keyof DocumentEventMap>(
    name: Name,
    listener: (event: DocumentEventMap[Name]) => void,
  ): void => document.addEventListener(name, listener, { signal, capture: true });

  function point(link: HTMLAnchorElement | undefined, delay = 0): void {
    clearTimeout(timer);
    timer = window.setTimeout(() => show((shown = link)), delay);
  }

  on('pointerover', (event) => {
    if (event.pointerType === 'touch') return;
    const link = linkOf(event);
    if (isInPreview(event)) clearTimeout(timer);
    else point(link, link ? HOVER_DELAY : LEAVE_DELAY);
  });
  on('focusin', (event) => {
    if (closest(event, ':focus-visible') === event.target) point(linkOf(event), HOVER_DELAY);
  });
  on('pointerdown', (event) => {
    isTouch = event.pointerType === 'touch';
    if (isInPreview(event)) return;
    show((shown = undefined));
    point(isTouch ? linkOf(event) : undefined, PRESS_DELAY);
  });
  on('pointerup', () => clearTimeout(timer));
  on('pointercancel', () => clearTimeout(timer));
  on('contextmenu', (event) => isTouch && linkOf(event) && event.preventDefault());
  on('click', (event) => {
    const endsLongPress = isTouch && shown !== undefined && linkOf(event) === shown;
    if (!endsLongPress) return point(undefined);
    event.preventDefault();
    event.stopPropagation();
  });
  on('keydown', (event) => {
    if (event.key !== 'Escape' || !shown) return;
    event.preventDefault();
    point(undefined);
  });
  // Tabbing to a link can scroll it into view, which is no reason to put its preview away.
  container.addEventListener('scroll', () => shown && shown !== document.activeElement && point(undefined), {
    signal,
  });
  signal.addEventListener('abort', () => clearTimeout(timer));
}

interface PointedLinkProps {
  container: HTMLElement;
  children: (link: HTMLAnchorElement) => ReactNode;
}

/** Shows something for the internal link that is hovered, has the keyboard's focus, or had a long press. */
export function PointedLink({ container, children }: PointedLinkProps): ReactNode {
  const [link, setLink] = useState<HTMLAnchorElement>();
  useEffect(() => {
    const watching = new AbortController();
    watchLinks(container, watching.signal, setLink);
    return () => watching.abort();
  }, [container]);
  return link && children(link);
}
