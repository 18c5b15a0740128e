export { bookSearchRecords, type PageText } from './bookSearchRecords';
export type { Zoom } from './zoom';
