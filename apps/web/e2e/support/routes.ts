import type { APIRequestContext } from '@playwright/test';

/** Every page's path, encoded, from the site's sitemap. */
export async function allRoutes(request: APIRequestContext) {
  const sitemap = await (await request.get('sitemap.xml')).text();
  return [...sitemap.matchAll(/<loc>https:\/\/example\.org\/hobby(.*?)<\/loc>/g)].map(([, path]) => path);
}

/** One page of each kind. */
export const SAMPLE_ROUTES = [
  '/',
  '/Recipes',
  '/Recipes/Samosas',
  '/ShoppingList',
  '/Magic/Commander',
  "/Magic/Modern/Titan's Nest",
  '/CustomPrecon/Quonkle',
  '/CustomPrecon/Insom',
  '/Santryl/Faith',
  '/Santryl/Timeline',
  '/Santryl/Map',
  '/Btv/Rules',
  '/Dnd/DndRules',
];
