export { decodeText } from './decodeText';
export { foldText } from './foldText';
export type { PictureSource } from './pictureSource';
export type { Parsed, Problem } from './problem';
export type { SearchRecord } from './searchRecord';
