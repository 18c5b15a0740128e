import { foldText } from '@site/primitives/core';
import type { CardRequest } from './card';

const ONE_NAME_WITH_A_SLASH = /^(sp\/\/dr|summon: choco\/mog)/i;

/** The faces in a name, however it is joined: `Fire // Ice`, `Fire /// Ice`, `Fire / Ice` or `Fire/Ice`. */
export function faceNames(name: string): string[] {
  const faces = ONE_NAME_WITH_A_SLASH.test(name) ? [] : name.split('/').map((face) => face.trim());
  return faces.some(Boolean) ? faces.filter(Boolean) : [name];
}

export function frontName(name: string): string {
  return faceNames(name)[0] ?? name;
}

/** The form in which names are compared: no case, accents, spaces or punctuation. */
export function nameKey(name: string): string {
  // Most names are plain ASCII, which needs none of the slow Unicode work.
  const key = /^[ -~]*$/.test(name)
    ? name.toLowerCase().replace(/\W/g, '')
    : foldText(name).replace(/[^\p{L}\p{N}_]/gu, '');
  return key || name;
}

/** Whether a name from a list is this card's, whole or by its front face. */
export function isNameOf(name: string, card: { name: string }): boolean {
  const key = nameKey([...new Set(faceNames(name))].join(''));
  return [card.name, frontName(card.name)].some((candidate) => nameKey(candidate) === key);
}

/** Equal for requests that must get the same answer. */
export function requestKey({ name, set = '', collectorNumber = '', id }: CardRequest): string {
  return id ?? `${nameKey(name)}|${set}|${collectorNumber}`.toLowerCase();
}
