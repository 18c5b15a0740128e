import { Picture, useHydrated, type LinkComponent } from '@site/primitives';
import type { PictureSource } from '@site/primitives/core';
import { useEffect, useId, useState, type ReactElement } from 'react';
import { TransformComponent, TransformWrapper } from 'react-zoom-pan-pinch';
import type { LinkedPin } from '../../core/map/types';
import { Frame } from './Frame';
import { MapHeader } from './MapHeader';
import { MapToolbar } from './MapToolbar';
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
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

/** After a zoom, a pin is in the middle of the frame or towards its own side of the map. */
function cardAfterZoom(pin: LinkedPin | undefined): { id?: string; side: 'top' | 'bottom' } {
  return { id: pin?.id, side: pin && pin.y < 0.5 ? 'bottom' : 'top' };
}

/** A map to pan and zoom, with pins that lead to lore and an index of the places on it. */
export function WorldMap({
  title,
  pngHref,
  picture,
  alt,
  pins,
  selectedId,
  linkComponent = 'a',
}: WorldMapProps): ReactElement {
  const { options, zoomBy, showAll, zoomTo, reveal, isInCorner } = useCamera();
  const selected = pins.find(({ id }) => id === selectedId);
  const [shown, setShown] = useState(cardAfterZoom(selected));
  const [followedId, setFollowedId] = useState(selectedId);
  if (followedId !== selectedId) {
    setFollowedId(selectedId);
    setShown(cardAfterZoom(selected));
  }

  const [selectedX, selectedY] = [selected?.x, selected?.y];
  useEffect(() => {
    if (selectedX !== undefined && selectedY !== undefined) zoomTo({ x: selectedX, y: selectedY });
  }, [selectedX, selectedY, zoomTo]);

  const summaryId = useId();
  const shownPin = pins.find(({ id }) => id === shown.id);
  const show = (pin: LinkedPin): void => setShown({ id: pin.id, side: isInCorner(pin) ? 'bottom' : 'top' });
  const close = (): void => {
    // The card's own buttons are about to go, and focus must not go with them.
    if (document.activeElement?.closest('[data-pin-card]')) document.getElementById(shown.id ?? '')?.focus();
    setShown({ side: 'top' });
  };
  const locate = (pin: LinkedPin): void => {
    zoomTo(pin);
    const link = document.getElementById(pin.id);
    link?.closest('.viewport')?.scrollIntoView({ block: 'center' });
    link?.focus({ preventScroll: true });
    show(pin);
  };

  return (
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
                linkComponent={linkComponent}
                onShow={show}
                onReach={reveal}
              />
            ))}
          </TransformComponent>
        </TransformWrapper>
        {shownPin && (
          <PinCard
            pin={shownPin}
            side={shown.side}
            summaryId={summaryId}
            linkComponent={linkComponent}
            onClose={close}
          />
        )}
      </Frame>
      <PlaceIndex pins={pins} linkComponent={linkComponent} onLocate={locate} />
    </div>
  );
}
