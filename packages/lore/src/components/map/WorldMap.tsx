import { LinkProvider, Picture, useHydrated, type LinkComponent } from '@site/primitives';
import type { PictureSource } from '@site/primitives/core';
import { useEffect, useId, useMemo, useState, type ReactElement } from 'react';
import { TransformComponent, TransformWrapper } from 'react-zoom-pan-pinch';
import type { LinkedPin } from '../../core/map/types';
import { Frame } from './Frame';
import { MapHeader } from './MapHeader';
import { MapToolbar } from './MapToolbar';
import { mapVisits } from './mapVisits';
import { Pin } from './Pin';
import { PinCard } from './PinCard';
import { PlaceIndex } from './PlaceIndex';
import { useCamera } from './useCamera';

export interface WorldMapProps {
  /** The page's heading. Leave it out to set the map under one of your own. */
  title?: string;
  /** Beside the title, a link to the picture at full size. */
  pngHref?: string;
  picture: PictureSource;
  /** What the picture shows, for those who cannot see it. */
  alt: string;
  pins: LinkedPin[];
  /** The pin to zoom to and describe, such as the one named in the address. */
  selectedId?: string;
  /** Names this step of the browser's history, and no other. When it comes again, the map is as it was left. */
  visitId?: string;
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

/** A map to pan and zoom, with pins that lead to lore and an index of the places on it. */
export function WorldMap({
  title,
  pngHref,
  picture,
  alt,
  pins,
  selectedId,
  visitId,
  linkComponent,
}: WorldMapProps): ReactElement {
  const { options, zoomBy, showAll, zoomTo, reveal, returnTo, watch } = useCamera();
  const selected = pins.find(({ id }) => id === selectedId);
  const left = useMemo(() => (visitId ? mapVisits.recall(visitId) : undefined), [visitId]);
  const firstId = left ? left.pinId : selectedId;
  // An object, so that showing the same pin again places its card again.
  const [shown, setShown] = useState({ id: firstId });
  const [followed, setFollowed] = useState({ firstId, visitId });
  if (followed.firstId !== firstId || followed.visitId !== visitId) {
    setFollowed({ firstId, visitId });
    setShown({ id: firstId });
  }

  const [selectedX, selectedY] = [selected?.x, selected?.y];
  useEffect(() => {
    if (left) returnTo(left);
    else if (selectedX !== undefined && selectedY !== undefined) zoomTo({ x: selectedX, y: selectedY });
  }, [visitId, left, selectedX, selectedY, returnTo, zoomTo]);

  useEffect(() => {
    if (visitId) return watch((viewpoint) => mapVisits.keep(visitId, { ...viewpoint, pinId: shown.id }));
  }, [visitId, shown.id, watch]);

  const summaryId = useId();
  const shownPin = pins.find(({ id }) => id === shown.id);
  const show = (pin: LinkedPin): void => setShown({ id: pin.id });
  const close = (): void => {
    // The card's own buttons are about to go, and focus must not go with them.
    if (document.activeElement?.closest('[data-pin-card]')) document.getElementById(shown.id ?? '')?.focus();
    setShown({ id: undefined });
  };
  const locate = (pin: LinkedPin): void => {
    zoomTo(pin);
    document.getElementById(pin.id)?.focus({ preventScroll: true });
    show(pin);
  };

  return (
    <LinkProvider linkComponent={linkComponent}>
      <div>
        {title && <MapHeader title={title} pngHref={pngHref} />}
        <MapToolbar onZoom={zoomBy} onShowAll={showAll} />
        <Frame data-live={useHydrated()}>
          <TransformWrapper {...options}>
            <TransformComponent
              disableStyleInjection
              wrapperClass="viewport"
              contentClass="sheet"
              wrapperProps={{ role: 'group', 'aria-label': 'Map. Arrow keys move it; plus and minus zoom.' }}
            >
              <Picture picture={picture} alt={alt} sizes="1800px" loading="eager" decoding="sync" />
              {pins.map((pin) => (
                <Pin
                  key={pin.id}
                  pin={pin}
                  summaryId={pin === shownPin ? summaryId : undefined}
                  isCardOpen={!!shownPin}
                  onShow={show}
                  onReach={reveal}
                />
              ))}
            </TransformComponent>
          </TransformWrapper>
          {shownPin && <PinCard pin={shownPin} summaryId={summaryId} onClose={close} />}
        </Frame>
        <PlaceIndex pins={pins} onLocate={locate} />
      </div>
    </LinkProvider>
  );
}
