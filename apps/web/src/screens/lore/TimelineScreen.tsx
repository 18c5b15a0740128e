import { Timeline, type TimelineProps } from '@site/lore';
import type { ReactElement } from 'react';
import { SiteLink } from '../../navigation/SiteLink';

export default function TimelineScreen(props: Omit<TimelineProps, 'linkComponent'>): ReactElement {
  return <Timeline {...props} linkComponent={SiteLink} />;
}
