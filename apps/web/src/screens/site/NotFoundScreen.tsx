import { NotFound, type NotFoundProps } from '@site/layout';
import type { ReactElement } from 'react';
import { SiteLink } from '../../navigation/SiteLink';

export default function NotFoundScreen(props: NotFoundProps): ReactElement {
  return <NotFound {...props} linkComponent={SiteLink} />;
}
