import { PageTitle, Picture } from '@site/primitives';
import type { PictureSource } from '@site/primitives/core';
import type { ReactElement } from 'react';

interface MapScreenProps {
  title: string;
  picture: PictureSource;
  alt: string;
}

export default function MapScreen({ title, picture, alt }: MapScreenProps): ReactElement {
  return (
    <>
      <PageTitle>{title}</PageTitle>
      <Picture picture={picture} alt={alt} style={{ width: '100%', height: 'auto' }} />
    </>
  );
}
