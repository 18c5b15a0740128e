import type { SidebarContent } from '@site/layout/core';
import type { PageFacts, Part } from '@site/primitives/core';

/** With a colon, which no heading's id has. */
export const SITE_DATA_ID = 'site:data';

/** A route: the screen that draws it and that screen's props. */
export interface Page extends PageFacts, Part {
  /** Only the owner sees it, under `npm run dev -- --private`. */
  isPrivate?: boolean;
}

/** What every page knows about the site. */
export interface SiteFacts {
  title: string;
  iconSrc?: string;
  sidebar: SidebarContent;
  codeVersion: string;
}

/** The JSON block in a page's HTML. The shell that serves pages offline has no `page`. */
export interface SiteData {
  site: SiteFacts;
  page?: Page;
}

export function readSiteData(): SiteData {
  return JSON.parse(document.getElementById(SITE_DATA_ID)?.textContent ?? '') as SiteData;
}

export function tabTitle(siteTitle: string, pageTitle: string | undefined): string {
  return pageTitle ? `${pageTitle} · ${siteTitle}` : siteTitle;
}
