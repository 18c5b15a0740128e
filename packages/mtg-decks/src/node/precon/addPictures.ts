import { posix } from 'node:path';
import { isBlank, type BlankSlot, type CardText } from '../../core/precon/precon';
import { idOf, isCardBack, keyOf, stemOf, type NamedPicture } from './pictureNames';

/** A card as its precon's folder describes it. Paths are from that folder. */
export interface CardSpec extends CardText {
  line: number;
  /** The illustration to draw a frame round. */
  artFile?: string;
  /** A picture of the whole card, which is shown instead of a drawn one. */
  pictureFile?: string;
}

type Slot = CardSpec | BlankSlot;

interface WithPictures {
  slots: Slot[];
  cardBackFile?: string;
  warnings: string[];
}

export const isArt = (path: string): boolean => /(^|\/)art\//i.test(path);

const withoutExtension = (path: string): string => path.slice(0, -posix.extname(path).length).toLowerCase();

/** Makes cards of the pictures that no listed card uses: each back after its front, and the tokens last. */
export function addPictures(
  listed: readonly Slot[],
  pictures: NamedPicture[],
  hasList: boolean,
): WithPictures {
  const result: WithPictures = { slots: [...listed], warnings: [] };
  const cards = listed.filter((slot): slot is CardSpec => !isBlank(slot));

  function frontFor({ path, name, isToken }: NamedPicture): CardSpec | undefined {
    const namesakes = cards.filter(
      (card) => !card.isBack && Boolean(card.isToken) === isToken && keyOf(card.name) === keyOf(name),
    );
    const free = namesakes.filter(({ id }) => !cards.some(({ frontId }) => frontId === id));
    return free.find(({ pictureFile = '' }) => stemOf(path).startsWith(stemOf(pictureFile))) ?? free[0];
  }

  function add({ path, name, isBack, isToken, copies }: NamedPicture, front?: CardSpec): void {
    // From the file's own name, which tells apart two pictures of one card.
    const stem = idOf(stemOf(path));
    let id = stem;
    for (let count = 2; cards.some((card) => card.id === id); count += 1) id = `${stem}-${count}`;
    const card: CardSpec = {
      id,
      name: front?.name ?? name,
      line: 1,
      pictureFile: path,
      ...(isToken && { isToken }),
      ...(isBack && { isBack, frontId: front?.id }),
      copies: front ? front.copies : copies,
    };
    cards.push(card);
    result.slots.splice(front ? result.slots.indexOf(front) + 1 : Infinity, 0, card);
  }

  const isPaired = ({ name, isBack }: NamedPicture): boolean =>
    isBack && [...cards, ...pictures].some((other) => !other.isBack && keyOf(other.name) === keyOf(name));
  const rank = (picture: NamedPicture): number => 2 * Number(picture.isToken) + Number(isPaired(picture));
  const inOrder = pictures
    .map((picture) => ({ picture, rank: rank(picture) }))
    .sort((a, b) => a.rank - b.rank || a.picture.path.localeCompare(b.picture.path, 'en', { numeric: true }));

  for (const { picture } of inOrder) {
    const { path, isBack, isToken } = picture;
    const front = isBack ? frontFor(picture) : undefined;
    // Beside a list of cards, any other subfolder may hold old versions and sketches.
    const isSorted = /^((cards|images?|pictures?)\/)?(tokens?|emblems?|backs?)\/[^/]+$/i.test(path);
    const isBesideFront = posix.dirname(front?.pictureFile ?? '') === posix.dirname(path);
    const isStray = isArt(path) || (hasList && path.includes('/') && !isSorted && !isBesideFront);
    const isRepeat = cards.some(
      ({ pictureFile }) => pictureFile && withoutExtension(pictureFile) === withoutExtension(path),
    );

    if (isStray || isRepeat || !idOf(stemOf(path)))
      result.warnings.push(`The picture "${path}" is not used by any card.`);
    else if (isCardBack(path) && !result.cardBackFile) result.cardBackFile = path;
    else {
      add(picture, front);
      if (hasList && !front && !isToken)
        result.warnings.push(`The picture "${path}" is named after no card, so it is shown as an extra one.`);
    }
  }
  return result;
}
