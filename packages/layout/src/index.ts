'use client';

export { ErrorBoundary, type ErrorBoundaryProps } from './components/screens/ErrorBoundary';
export { ErrorScreen, type ErrorScreenProps } from './components/screens/ErrorScreen';
export { Home, type HomeProps, type HomeTile } from './components/screens/Home';
export { NotFound, type NotFoundProps } from './components/screens/NotFound';
export { Shell, type ShellProps } from './components/shell/Shell';
export { Sidebar, type SidebarProps } from './components/shell/Sidebar';
export { SearchButton, type SearchButtonProps } from './components/search/SearchButton';
export { SearchDialog } from './components/search/SearchDialog';
export type { SearchDialogProps } from './components/search/searchProps';
