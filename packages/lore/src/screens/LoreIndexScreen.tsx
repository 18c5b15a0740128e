import type { Hosted } from '@site/primitives';
import type { ReactElement } from 'react';
import { LoreIndex, type LoreIndexProps } from '../components/finding/LoreIndex';

export default function LoreIndexScreen({ host, ...props }: Hosted<LoreIndexProps>): ReactElement {
  return <LoreIndex {...props} linkComponent={host.Link} />;
}
