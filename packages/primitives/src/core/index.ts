export { decodeText } from './decodeText';
export { foldText } from './foldText';
export type { PictureSource } from './pictureSource';
export type { Parsed, Problem } from './problem';
export type { SearchRecord } from './searchRecord';
export { decodeLeniently } from './decodeLeniently';
export type { PageFacts } from './page';
export type { Part } from './part';
export { withChunkTimeout } from './withChunkTimeout';
