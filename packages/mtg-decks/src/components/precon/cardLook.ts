/** A card is 63 × 88 mm, with 3 mm corners. */
export const CARD_SHAPE = 'aspect-ratio: 63 / 88; border-radius: 4.8% / 3.4%;';
