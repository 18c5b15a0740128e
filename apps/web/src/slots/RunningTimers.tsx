import { RunningTimers as Timers } from '@site/recipes';
import type { ReactElement } from 'react';
import { SiteLink } from '../navigation/SiteLink';

export function RunningTimers(): ReactElement {
  return <Timers linkComponent={SiteLink} />;
}
