import { createContext } from 'react';
import type { Path } from 'react-router-dom';

/** The location of the page on screen, which trails the router's while the next page loads. */
export const ShownLocation = createContext<Path>({ pathname: '/', search: '', hash: '' });

export const Prefetch = createContext<(pathname: string) => unknown>(() => undefined);
