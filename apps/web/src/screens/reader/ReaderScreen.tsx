import { PdfViewer, type PdfViewerProps } from '@site/pdf-viewer';
import { useContext, type ReactElement } from 'react';
import { ShownLocation } from '../../navigation/context';
import { useUrlHash } from '../../navigation/useUrlQuery';
import { SaveOfflineButton } from '../../offline/SaveOfflineButton';

export type ReaderScreenProps = Required<Pick<PdfViewerProps, 'title' | 'src' | 'assetsUrl'>> &
  Pick<PdfViewerProps, 'spreads' | 'zoom'>;

export default function ReaderScreen(props: ReaderScreenProps): ReactElement {
  const [fragment] = useUrlHash();
  // Each navigation makes a new location, so choosing a search result again goes back to it.
  const location = useContext(ShownLocation);
  return (
    <PdfViewer
      {...props}
      titleAs="h1"
      fragment={fragment}
      navigationKey={location}
      ownsPage
      actions={<SaveOfflineButton href={props.src} />}
    />
  );
}
