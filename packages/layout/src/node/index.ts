export { parseSettings, type Settings } from './parseSettings';
export { resolveLinks, type Target } from './resolveLinks';
export { resolveTheme, type ResolvedTheme } from './resolveTheme';
