import type { SiteBuilder } from '../site/types';

export async function addDecks(_site: SiteBuilder): Promise<void> {}
