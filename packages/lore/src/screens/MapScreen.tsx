import type { Hosted } from '@site/primitives';
import { decodeLeniently } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { WorldMap, type WorldMapProps } from '../components/map/WorldMap';

export default function MapScreen({
  host,
  ...props
}: Hosted<Omit<WorldMapProps, 'selectedId' | 'linkComponent'>>): ReactElement {
  return <WorldMap {...props} selectedId={decodeLeniently(host.hash)} linkComponent={host.Link} />;
}
