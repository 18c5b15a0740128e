/** The modal dialogs on the page. They share a z-index, so the last is the one on top. */
export function openDialogs(): Element[] {
  return [...document.querySelectorAll('[aria-modal="true"]')];
}
