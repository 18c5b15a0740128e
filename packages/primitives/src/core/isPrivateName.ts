import { foldText } from './foldText';

const MASTER = '([gd]m|(game|dungeon) ?master)( ?s)?';
const NAMES = [
  `${MASTER} ?(only|eyes only|notes?|secrets?)`,
  `for (the )?${MASTER}( eyes)? only`,
  'private( notes?)?',
  'secrets?( (and )?hidden \\w+)?',
];
const PRIVATE_NAME = new RegExp(`^(${NAMES.join('|')})$|. ${MASTER}( eyes)? only$`);

/** Whether the name of a folder, a note or a section, such as "04 GM Notes", suggests that it is not for visitors. */
export function isPrivateName(name: string): boolean {
  return PRIVATE_NAME.test((foldText(name).match(/\p{L}+/gu) ?? []).join(' '));
}
