import { createContext } from 'react';
import type { NavigateFunction, Path } from 'react-router-dom';

/** The location of the page on screen, which trails the router's while the next page loads. */
export const ShownLocation = createContext<Path>({ pathname: '/', search: '', hash: '' });

export const LinkActions = createContext<{
  prefetch: (pathname: string) => unknown;
  navigate: NavigateFunction;
}>({ prefetch: () => undefined, navigate: () => undefined });
