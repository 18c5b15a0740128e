export const CARD_PARAMETER = 'card';

/** The query string that opens a card's large view. */
export function cardQuery(id: string): string {
  return `?${new URLSearchParams({ [CARD_PARAMETER]: id }).toString()}`;
}
