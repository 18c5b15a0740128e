import { Home, type HomeProps } from '@site/layout';
import type { ReactElement } from 'react';
import { SiteLink } from '../../navigation/SiteLink';

export default function HomeScreen(props: HomeProps): ReactElement {
  return <Home {...props} linkComponent={SiteLink} />;
}
