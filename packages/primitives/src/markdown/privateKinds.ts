import { distance } from 'fastest-levenshtein';
import { foldText } from '../core/foldText';

const KINDS = ['secret', 'gm', 'dm'];
const WORDS = /^(mj|sl|mdj|hide|keeper|referee|draft|гм|дм)$/;
const PARTS = [
  /^[gd]m|[gd]ms?$|master|meister|maitre|spielleit|мастер|ведущ/,
  /se[cgk]re[td]|geheim|tajn|секрет|тайн|秘|隐藏|隱藏|비밀/,
  /priva[td]|prive|hidden|confiden|unpublish|nopublish|oculto|nascost|versteckt|скрыт|приват|私密|非公開/,
];
const MISSPELT = { secret: 2, private: 2, hidden: 1 };

export function isPrivateKind(kind: string): boolean {
  return KINDS.includes(kind.toLowerCase());
}

/** Whether a callout's kind or metadata may be a misspelling, variant or translation of a private kind. */
export function mayBePrivate(written: string): boolean {
  const words = foldText(written).match(/\p{L}+/gu) ?? [];
  const whole = words.join('');
  return (
    ['mg', 'md'].includes(whole) ||
    (whole.length > 1 && KINDS.some((kind) => distance(whole, kind) <= 1)) ||
    [whole, ...words].some(
      (word) =>
        WORDS.test(word) ||
        PARTS.some((part) => part.test(word)) ||
        Object.entries(MISSPELT).some(([meant, edits]) => distance(word, meant) <= edits),
    )
  );
}
