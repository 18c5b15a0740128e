export { findCallouts } from './findCallouts';
export { replaceOutsideCode } from './findCode';
export { marksOf, quoteDepthOf } from './lines';
export { parseMarkdown } from './parseMarkdown';
export { mayBePrivate } from './privateKinds';
export { separatePrivate, type HiddenText } from './separatePrivate';
