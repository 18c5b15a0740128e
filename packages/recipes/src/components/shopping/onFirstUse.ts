// What the list loads on first use, as one chunk.
export { withOldTicksRead } from '../../core/shopping/oldTicks';
export { ShareSheet } from '../sharing/ShareSheet';
export { ItemDetails } from './ItemDetails';
export { ReceivedList } from './ReceivedList';
