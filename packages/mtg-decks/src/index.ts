'use client';

export { CardLink, type CardLinkProps } from './components/card/CardLink';
export { DeckGrid, type DeckGridProps } from './components/grid/DeckGrid';
export { OtherDecks, type OtherDecksProps } from './components/grid/OtherDecks';
export { DeckDialog, type DeckDialogProps } from './components/viewer/DeckDialog';
export { DeckViewer, type DeckViewerProps } from './components/viewer/DeckViewer';
export { PreconGallery, type PreconGalleryProps } from './components/precon/PreconGallery';
