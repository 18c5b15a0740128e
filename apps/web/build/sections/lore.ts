import type { Book, SiteBuilder } from '../site/types';

export async function addLore(_site: SiteBuilder): Promise<Book[]> {
  return [];
}
