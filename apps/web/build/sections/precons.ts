import type { SiteBuilder } from '../site/types';

export async function addPrecons(_site: SiteBuilder): Promise<void> {}
