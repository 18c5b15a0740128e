export type { SiteApp } from './siteApp';
export { start } from './start';
export { reportWebVitals } from './webVitals';
