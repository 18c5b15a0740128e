import type { SiteBuilder } from '../site/types';

export async function addRecipes(_site: SiteBuilder): Promise<void> {}
