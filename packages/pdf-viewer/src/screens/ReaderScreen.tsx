import type { Hosted } from '@site/primitives';
import type { ReactElement } from 'react';
import { PdfViewer } from '../components/PdfViewer';
import type { PdfViewerProps } from '../components/PdfViewerProps';

export type ReaderScreenProps = Required<Pick<PdfViewerProps, 'title' | 'src' | 'assetsUrl'>> &
  Pick<PdfViewerProps, 'spreads' | 'zoom'>;

export default function ReaderScreen({ host, ...props }: Hosted<ReaderScreenProps>): ReactElement {
  return (
    <PdfViewer
      {...props}
      titleAs="h1"
      fragment={host.hash}
      // So that choosing a search result again goes back to it.
      navigationKey={host.navigationKey}
      visitId={host.navigationKey}
      ownsPage
      actions={<host.SaveOffline href={props.src} />}
    />
  );
}
