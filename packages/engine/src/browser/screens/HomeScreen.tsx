import { Home, type HomeProps } from '@site/layout';
import type { Hosted } from '@site/primitives';
import type { ReactElement } from 'react';

export default function HomeScreen({ host, ...props }: Hosted<HomeProps>): ReactElement {
  return <Home {...props} linkComponent={host.Link} />;
}
