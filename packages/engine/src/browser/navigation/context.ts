import { createContext } from 'react';
import type { NavigateFunction } from 'react-router-dom';

export const LinkActions = createContext<{
  prefetch: (pathname: string) => unknown;
  navigate: NavigateFunction;
}>({ prefetch: () => undefined, navigate: () => undefined });
