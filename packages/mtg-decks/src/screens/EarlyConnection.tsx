import type { ReactElement } from 'react';
import { PICTURE_HOST } from '../lookup/preconnect';

/** Has the prerendered page connect to the pictures' host before the browser meets the first of them. */
export function EarlyConnection(): ReactElement {
  return <link rel="preconnect" href={PICTURE_HOST} crossOrigin="" />;
}
