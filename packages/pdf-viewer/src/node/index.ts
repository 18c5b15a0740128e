export { copyPdfjsAssets, pdfjsAssets, type PdfjsAsset } from './pdfjsAssets';
export { readPageTexts } from './readPageTexts';
export { reader, type ReaderOptions } from './section';
