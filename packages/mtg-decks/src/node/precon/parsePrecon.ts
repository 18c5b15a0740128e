import { decodeText, foldText, type Parsed, type Problem } from '@site/primitives/core';
import { nearestMatch, parseYaml } from '@site/primitives/node';
import type { BlankSlot, Precon } from '../../core/precon/precon';
import { isMarkedPrivate } from '../privacy';
import { addPictures, isArt, type CardSpec } from './addPictures';
import { idOf, keyOf, namePictures, stemOf, type NamedPicture } from './pictureNames';
import { preconSchema, type SlotFields } from './preconSchema';

export interface PreconFolder {
  /** The title, unless the file gives one. */
  name: string;
  /** The pictures in the folder and those under it: `Toad.png`, `art/toad.svg`. */
  pictures: readonly string[];
  /** Keeps the cards that are marked private, and says so in their names. @default false */
  showsPrivate?: boolean;
}

export interface ParsedPrecon extends Parsed<Precon<CardSpec>> {
  /** The pictures that only private cards use, or that are named after one. */
  privatePictures?: string[];
  /** The picture of the back that the cards share. */
  cardBackFile?: string;
  /** The file marks the whole precon private. */
  isPrivate?: boolean;
}

type Report = (field: string, message: string, severity?: Problem['severity']) => void;

/** YAML takes `cost: {1}{G}` for a mapping and `power: *` for an alias. On a card, both are text. */
function quoteNotation(yaml: string): string {
  return yaml.replace(
    /^([ -]*(?:cost|rules|text|power|toughness|loyalty): +)([{*].*?)( +#.*)?$/gm,
    (_, field: string, value: string) => field + JSON.stringify(value),
  );
}

function readCard(
  name: string,
  fields: SlotFields,
  folder: PreconFolder,
  pictures: NamedPicture[],
  report: Report,
): Omit<CardSpec, 'line'> {
  function findFile(field: 'art' | 'picture'): string | undefined {
    const wanted = fields[field]?.replaceAll('\\', '/').replace(/^\.\//, '');
    if (!wanted) {
      const fronts = pictures.filter(({ path, isBack }) => isArt(path) === (field === 'art') && !isBack);
      const isNamed = (text: string): boolean => keyOf(text) === keyOf(name);
      const found =
        fronts.find(({ path, isToken }) => !isToken && isNamed(stemOf(path))) ??
        fronts.find((picture) => !picture.isToken && isNamed(picture.name)) ??
        pictures.find(({ path }) => isArt(path) === (field === 'art') && isNamed(stemOf(path)));
      return found?.path;
    }
    const named = (path: string): string | undefined =>
      folder.pictures.find((found) => foldText(found) === foldText(path));
    const file = field === 'art' ? (named(`art/${wanted}`) ?? named(wanted)) : named(wanted);
    if (!file) {
      const nearest = nearestMatch(wanted, folder.pictures, 8);
      report(
        field,
        `There is no picture "${wanted}" in this folder.${nearest ? ` Did you mean "${nearest}"?` : ''}`,
      );
    }
    return file;
  }

  const { cost, type, rules, scene, power, toughness, loyalty } = fields;
  const artFile = findFile('art');
  const found = findFile('picture');
  const pictureFile = found === artFile ? undefined : found;
  if (!type && !pictureFile && !fields.picture) {
    report('name', `"${name}" needs a "type" to be drawn, or a picture named after it beside this file.`);
  }
  if (!power !== !toughness) {
    report(power ? 'power' : 'toughness', `"${name}" needs both "power" and "toughness", or neither.`);
  }
  const stats = power ? `${power}/${toughness}` : loyalty;
  const flavour = fields.flavour ?? fields.flavor;
  return { id: idOf(name), name, cost, type, rules, flavour, stats, scene, artFile, pictureFile };
}

/** Every picture that may be of a card, wherever it is kept and whatever its extension. */
function picturesOf({ name, art, picture }: SlotFields, { pictures }: PreconFolder): string[] {
  const files = [art, picture].flatMap((path) => (path ? stemOf(path.replaceAll('\\', '/')) : []));
  const keys = [name ?? '', ...files].map(keyOf).filter(Boolean);
  // `Marl v2.png` and `03 Marl.png` would otherwise be shown as extra cards.
  return pictures.filter((path) => keys.some((key) => keyOf(stemOf(path)).includes(key)));
}

/**
 * Reads a `precon.yaml` and pairs its cards with the pictures round it. A finished picture that no card
 * claims becomes a card at the end, so a folder of pictures alone (with `input` empty) is a precon too.
 */
export function parsePrecon(input: string | Uint8Array, folder: PreconFolder): ParsedPrecon {
  const { value, problems, lineOf } = parseYaml(quoteNotation(decodeText(input)), preconSchema);
  if (!value) return { value, problems };

  const pictures = namePictures(folder.pictures);
  const cards = new Map<string, CardSpec>();
  const hidden = new Set<string>();
  const listed = (value.cards ?? []).flatMap<CardSpec | BlankSlot>((fields, index) => {
    const report: Report = (field, message, severity) =>
      void problems.push({ line: lineOf(['cards', index, field]), message, severity });
    const isPrivate = isMarkedPrivate(fields);
    if (isPrivate && !folder.showsPrivate) {
      for (const path of picturesOf(fields, folder)) hidden.add(path);
      return [];
    }
    const { name, blank } = fields;
    if (blank !== undefined && !name) return { blank: blank ?? '' };
    if (!name || !idOf(name)) {
      report(
        'name',
        'This card needs a "name" with a letter or digit in it. For an empty slot, write "- blank".',
      );
      return [];
    }
    const earlier = cards.get(idOf(name));
    if (earlier) {
      report('name', `"${name}" is already a card, on line ${earlier.line}.`);
      return [];
    }
    const card = { ...readCard(name, fields, folder, pictures, report), line: lineOf(['cards', index]) };
    cards.set(card.id, card);
    return isPrivate ? { ...card, name: `${name} (private)` } : card;
  });

  const claimed = new Set([...cards.values()].flatMap((card) => [card.artFile, card.pictureFile]));
  const unclaimed = pictures.filter(({ path }) => !claimed.has(path) && !hidden.has(path));
  const { slots, cardBackFile, warnings } = addPictures(listed, unclaimed, Boolean(value.cards?.length));
  for (const message of warnings) problems.push({ line: lineOf(['cards']), message, severity: 'warning' });

  const { title = folder.name, description, mechanics } = value;
  return {
    value: { title, description, mechanics: mechanics ?? undefined, slots },
    problems,
    ...(cardBackFile && { cardBackFile }),
    ...(hidden.size > 0 && { privatePictures: [...hidden].filter((path) => !claimed.has(path)) }),
    ...(isMarkedPrivate(value) && { isPrivate: true }),
  };
}
