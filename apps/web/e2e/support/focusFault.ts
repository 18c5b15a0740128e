/** Runs in the page. Says why a sighted visitor could not tell where the focus is, if they could not. */
export function focusFault(): string | undefined {
  const control = document.activeElement;
  if (!(control instanceof HTMLElement || control instanceof SVGElement)) return;
  // A dialog's guards pass the focus on a frame later.
  if (control.matches('[data-floating-ui-focus-guard]')) return 'The focus stayed on a guard';
  // What only a script can focus, such as a dialog or a page's heading, is not a control.
  if (control.tabIndex < 0) return;

  const box = control.closest('label') ?? control;
  const name = control.outerHTML.slice(0, 200);

  const hasRing = (element: Element) =>
    [null, '::before', '::after'].some((part) => {
      const { outlineStyle, outlineWidth, opacity } = getComputedStyle(element, part);
      return outlineStyle !== 'none' && parseFloat(outlineWidth) > 0 && opacity !== '0';
    });
  const around = [box, ...box.querySelectorAll('*')];
  for (let parent = box.parentElement; parent; parent = parent.parentElement) around.push(parent);
  if (!around.some(hasRing) && !control.matches(':read-write')) return `No focus ring on ${name}`;

  function isUnderBar(x: number, y: number) {
    let above = document.elementFromPoint(x, y);
    for (; above && !above.contains(box) && !box.contains(above); above = above.parentElement) {
      if (['fixed', 'sticky'].includes(getComputedStyle(above).position)) return true;
    }
    return false;
  }
  const SPREAD = [0.1, 0.5, 0.9];
  const isSeen = [...box.getClientRects()].some((rect) => {
    const [left, top] = [Math.max(rect.left, 0), Math.max(rect.top, 0)];
    const width = Math.min(rect.right, innerWidth) - left;
    const height = Math.min(rect.bottom, innerHeight) - top;
    if (width <= 0 || height <= 0) return false;
    return SPREAD.some((across) =>
      SPREAD.some((down) => !isUnderBar(left + width * across, top + height * down)),
    );
  });
  return isSeen ? undefined : `Off the screen or under a bar: ${name}`;
}
