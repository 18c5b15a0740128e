import { NotFound, type NotFoundProps } from '@site/layout';
import type { Hosted } from '@site/primitives';
import type { ReactElement } from 'react';

export default function NotFoundScreen({ host, ...props }: Hosted<NotFoundProps>): ReactElement {
  return <NotFound {...props} linkComponent={host.Link} />;
}
