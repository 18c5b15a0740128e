import { copiesOf, type CardText } from './precon';

// Tabletop Simulator's limits for a custom deck. It takes a sheet's last cell as the face of a hidden card.
const [MOST_COLUMNS, MOST_ROWS, FEWEST] = [10, 7, 2];
const MOST_CARDS = MOST_COLUMNS * MOST_ROWS - 1;
const LONGEST_SIDE = 4096;
/** A card's own picture is no wider. */
const WIDEST_CARD = 744;

export interface SheetLayout {
  columns: number;
  rows: number;
  /** Of one card, in pixels. */
  width: number;
  height: number;
}

export interface TabletopSheet<Card> extends SheetLayout {
  name: string;
  /** Row by row. */
  faces: Card[];
  /** For a second sheet, in the same places. */
  backs?: Card[];
}

/** The grid with the largest cards, and of those the one with the fewest empty cells. */
export function layOutSheet(cards: number): SheetLayout {
  const layouts: SheetLayout[] = [];
  for (let columns = MOST_COLUMNS; columns >= FEWEST; columns -= 1) {
    const rows = Math.max(FEWEST, Math.ceil((cards + 1) / columns));
    const width = Math.floor(
      Math.min(WIDEST_CARD, LONGEST_SIDE / columns, (LONGEST_SIDE / rows) * (63 / 88)),
    );
    if (rows <= MOST_ROWS) layouts.push({ columns, rows, width, height: Math.floor((width * 88) / 63) });
  }
  const cells = ({ columns, rows }: SheetLayout): number => columns * rows;
  return layouts.reduce((best, next) =>
    (next.width - best.width || cells(best) - cells(next)) > 0 ? next : best,
  );
}

function sheetsOf<Card>(name: string, faces: Card[], backs?: Card[]): TabletopSheet<Card>[] {
  const count = Math.ceil(faces.length / MOST_CARDS);
  // Shared evenly, since fewer cards on a sheet are each sharper.
  const size = Math.ceil(faces.length / count);
  return Array.from({ length: count }, (_, index) => {
    const part = (cards: Card[]): Card[] => cards.slice(index * size, (index + 1) * size);
    return {
      name: count > 1 ? `${name} ${index + 1}` : name,
      faces: part(faces),
      backs: backs && part(backs),
      ...layOutSheet(part(faces).length),
    };
  });
}

/** The deck, with one back so that it can be shuffled; its tokens; and each double-faced card with both sides. */
export function tabletopSheets<Card extends CardText>(cards: readonly Card[]): TabletopSheet<Card>[] {
  const fronts = cards.filter(({ frontId }) => !frontId);
  const pairs = cards.flatMap((back) =>
    fronts.filter(({ id }) => id === back.frontId).map((front) => ({ front, back })),
  );
  return [
    ...sheetsOf('Deck', copiesOf(fronts.filter(({ isToken }) => !isToken))),
    ...sheetsOf(
      'Tokens',
      fronts.filter(({ isToken }) => isToken),
    ),
    ...sheetsOf(
      'Double-faced cards',
      pairs.map(({ front }) => front),
      pairs.map(({ back }) => back),
    ),
  ];
}
