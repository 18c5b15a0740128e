import { createContext } from 'react';
import type { Navigate } from './useRouter';

export const LinkActions = createContext<{
  prefetch: (pathname: string) => unknown;
  navigate: Navigate;
}>({ prefetch: () => undefined, navigate: () => undefined });
