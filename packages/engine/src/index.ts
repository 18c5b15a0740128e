import type { Section } from '@site/primitives/node';

export type { Section, SiteBuilder } from '@site/primitives/node';

export interface SiteConfig {
  /** They collect in this order, so an earlier one keeps an address that two want. */
  sections: Section[];
}

/** For an app's `site.config.ts`. */
export function defineSite(config: SiteConfig): SiteConfig {
  return config;
}
