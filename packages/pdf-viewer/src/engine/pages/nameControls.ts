import { onPageEvent } from './onPageEvent';
import type { Viewer } from './types';

export const INTERNAL_LINK = 'a[href^="#nameddest="]';

/** Gives links and form fields the names that screen readers need and pdf.js leaves off. */
export function nameControls(viewer: Viewer): void {
  onPageEvent(viewer, 'annotationlayerrendered', ({ div }) => {
    for (const link of div.querySelectorAll<HTMLElement>(INTERNAL_LINK)) {
      link.ariaLabel ||= link.title || 'Link within the document';
      // As a title, the link's words would pop up over its preview.
      link.removeAttribute('title');
      // pdf.js can point this at text that it has not marked. The label holds the same words.
      link.removeAttribute('aria-owns');
    }
    for (const field of div.querySelectorAll<HTMLInputElement>('input, textarea, select')) {
      field.ariaLabel ||= field.closest('section')?.title || field.name;
    }
  });
}
