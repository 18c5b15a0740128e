import { LinkProvider, useHydrated, type Hosted } from '@site/primitives';
import { decodeLeniently } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { BookTurns } from '../components/book/BookTurns';
import { WorldMap, type WorldMapProps } from '../components/map/WorldMap';
import type { BookPlace } from '../core/views';

type MapScreenProps = Omit<WorldMapProps, 'selectedId' | 'visitId' | 'linkComponent'> & {
  books?: BookPlace[];
};

const Foot = styled.div`
  margin-top: 20px;
`;

export default function MapScreen({ host, books, ...props }: Hosted<MapScreenProps>): ReactElement {
  // The prerendered page knows of no visit, and the fragment arrives at the same time.
  const visitId = useHydrated() ? host.navigationKey : undefined;
  return (
    <LinkProvider linkComponent={host.Link}>
      <WorldMap {...props} visitId={visitId} selectedId={decodeLeniently(host.hash)} />
      {books && (
        <Foot>
          <BookTurns places={books} />
        </Foot>
      )}
    </LinkProvider>
  );
}
