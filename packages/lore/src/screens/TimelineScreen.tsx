import type { Hosted } from '@site/primitives';
import type { ReactElement } from 'react';
import { Timeline, type TimelineProps } from '../components/timeline/Timeline';

export default function TimelineScreen({
  host,
  ...props
}: Hosted<Omit<TimelineProps, 'linkComponent'>>): ReactElement {
  return <Timeline {...props} linkComponent={host.Link} />;
}
