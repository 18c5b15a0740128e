import type { Invocation } from './command';
import { withCheckedSite } from './withCheckedSite';

export default function checkContent(invocation: Invocation): Promise<void> {
  return withCheckedSite(invocation);
}
