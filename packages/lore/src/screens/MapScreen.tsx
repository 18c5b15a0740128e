import { useHydrated, type Hosted } from '@site/primitives';
import { decodeLeniently } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { WorldMap, type WorldMapProps } from '../components/map/WorldMap';

export default function MapScreen({
  host,
  ...props
}: Hosted<Omit<WorldMapProps, 'selectedId' | 'visitId' | 'linkComponent'>>): ReactElement {
  // The prerendered page knows of no visit, and the fragment arrives at the same time.
  const visitId = useHydrated() ? host.navigationKey : undefined;
  return (
    <WorldMap
      {...props}
      visitId={visitId}
      selectedId={decodeLeniently(host.hash)}
      linkComponent={host.Link}
    />
  );
}
