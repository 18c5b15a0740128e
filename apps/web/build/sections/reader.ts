import type { Book, SiteBuilder } from '../site/types';

export async function addReader(_site: SiteBuilder, _books: Book[]): Promise<void> {}
