import { foldText, titleFromName } from '@site/primitives/core';
import { mayBePrivate } from '@site/primitives/markdown';

/** `gmNotes`, `GM_Notes` and `gm-notes` are all "gm notes". */
export function wordsOf(name: string): string {
  const spaced = name.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, ' ');
  return (foldText(spaced).match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).join(' ').normalize();
}

export function labelOf(name: string): string {
  // Capitals that only part the words, as in `homePort`, are no part of them.
  const words = titleFromName(
    name.replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (capital) => `_${capital.toLowerCase()}`),
  );
  return words.replaceAll('_', ' ').replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

const anyOf = (patterns: string[]): string => `(?:${patterns.join(' ').replaceAll(' ', '|')})`;

/** Found anywhere in a name, as some languages run words together. */
const SECRECY = anyOf([
  'spoiler classified undisclosed unrevealed verborgen ocult occulto hemlig hemmelig salai tajem tajn ukryt',
  'skryt titk та[ий]н 秘 機密 非公開 机密 隐藏 비밀',
]);
const FOR_THE_MASTER = anyOf([
  String.raw`[gd]ms? [gd]m(?:notes?|only|info|eyes) mj sl mg pj\snotes (?:game|dungeon)\s?masters? keeper\snotes?`,
  String.raw`referee storyteller meister\S* master\snotes? prive(?:e|s|es)? cachee?s? мастер\S* гм дм`,
  String.raw`twists? truth reveals? hooks? plot (?:true|real|actual)\s\S+ really actually`,
  String.raw`behind\sthe\sscreen not\sfor\splayers do\snot\s\S+ passwords? passcode`,
]);
const INNOCENT = /secretary|privateer|pirate|master(?=y|piece|work)|(?<=guild ?|head|quarter)master/g;
const PRIVATE = new RegExp(String.raw`${SECRECY}|(?:^|\s)${FOR_THE_MASTER}(?:\s|$)`, 'u');

/** Whether a field's name suggests that it is for the game master alone. */
export function isPrivateField(name: string): boolean {
  const words = wordsOf(name).replace(INNOCENT, '');
  // Short names such as DC and dmg are a slip away from DM, and are not slips.
  return PRIVATE.test(words) || words.split(' ').some((word) => word.length > 4 && mayBePrivate(word));
}

const HOUSEKEEPING = new RegExp(
  `^${anyOf([
    String.raw`title label description alias(?:es)? tags? version heading link\s?title`,
    String.raw`draft publish(?:ed)? public share visibility access audience unlisted`,
    String.raw`permalink slug layout template css\s?class(?:es)? lang mobile (?:enable\s)?toc comments? todo notes?`,
    String.raw`id uu?id file\s?class sticker (?:note\s)?icon(?:\s.*)? sort(?:ing)?\s(?:order|spec) nav\sorder`,
    String.raw`(?:.*\s)?(?:created|modified|updated|edited|verified|reviewed|synced)(?:\s(?:at|on|date|time))?`,
    String.raw`(?:creation|modification|publish)\s(?:date|time) [cm]time lastmod word\s?count`,
    String.raw`erstellt geandert aktualisiert cree modifie creado modificado`,
    String.raw`(?:obsidian|dg|fc|aat|bc|sr|excalidraw|kanban|longform|templater|banner|social|map|mapmarker|statblock)(?:\s.*)?`,
  ])}$`,
  'u',
);

/** Whether a field is an editor's, a plugin's or a publisher's, and says nothing of the subject. */
export const isHousekeeping = (name: string): boolean =>
  /^[_$.]/.test(name) || HOUSEKEEPING.test(wordsOf(name));
