/** Names one of the theme's accent colours. */
export type Hobby = string;

export const SIDEBAR_ICONS = ['pot', 'controller', 'die', 'quill', 'cards', 'book'] as const;
export type SidebarIcon = (typeof SIDEBAR_ICONS)[number];

export interface Destination {
  href: string;
  /** For files and other sites, which the router must leave alone. */
  opensNewTab?: boolean;
}

export interface SidebarLink extends Destination {
  label: string;
}

export interface SidebarGroup {
  label: string;
  links: SidebarLink[];
}

export type SidebarEntry = (SidebarLink | SidebarGroup) & { icon?: SidebarIcon; hobby?: Hobby };

export interface SidebarContent {
  title: string;
  entries: SidebarEntry[];
}

/** A link's `aria-current`: `page` on its own page, and `true` on a page beneath it. */
export function currentState(href: string, currentHref: string | undefined): 'page' | true | undefined {
  if (href === currentHref) return 'page';
  return currentHref?.startsWith(`${href}/`) || undefined;
}
