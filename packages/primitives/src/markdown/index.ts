export { findCallouts } from './findCallouts';
export { parseMarkdown } from './parseMarkdown';
export { separatePrivate, type HiddenText } from './separatePrivate';
