import { useCallback, useEffect, useRef, useState } from 'react';
import type { DeckCard } from '../../core/analysis/deckCard';
import { findNamed, sideName } from '../../core/cards/sideName';
import type { Showing } from './CardChoice';

interface Choice {
  key: string;
  isBack?: boolean;
  isHeld?: boolean;
}

interface ShownCardState {
  shown?: DeckCard;
  isBack: boolean;
  isHeld: boolean;
  show: (key: string, how: Showing) => void;
  flip: () => void;
  letGo: () => void;
  /** Tells the host which card is shown. */
  report: () => void;
}

/** Which of the listed cards is shown: the visitor's choice, else the host's, else the first. */
export function useShownCard(
  listed: DeckCard[],
  named: string | undefined,
  onChange?: (name: string) => void,
): ShownCardState {
  const [choice, setChoice] = useState<Choice>();
  const chosen = listed.find(({ key }) => key === choice?.key);
  const asked = named ? findNamed(named, listed) : undefined;
  const shown = chosen ?? asked?.entry ?? listed[0];
  const isBack = Boolean(chosen ? choice?.isBack : asked?.isBack);

  // A host that hands back what it was told has not asked for another card.
  const [told, setTold] = useState<string>();
  const [lastNamed, setLastNamed] = useState(named);
  if (named !== lastNamed) {
    setLastNamed(named);
    setTold(undefined);
    if (!named || named !== told) setChoice(undefined);
  }

  const latest = useRef({ listed, shown, isBack, onChange });
  useEffect(() => {
    latest.current = { listed, shown, isBack, onChange };
  });

  const tell = useCallback((key: string | undefined, isBackUp: boolean): void => {
    const card = latest.current.listed.find((entry) => entry.key === key)?.card;
    if (!card) return;
    const name = sideName(card, isBackUp);
    setTold(name);
    latest.current.onChange?.(name);
  }, []);

  // The same function on every render, so that a hundred lines need not be drawn again.
  const show = useCallback(
    (key: string, how: Showing): void => {
      const isBackUp = latest.current.shown?.key === key && latest.current.isBack;
      const isPressed = how === 'hold' || how === 'release';
      setChoice((last) => {
        const stays =
          last?.key === key
            ? !isPressed
            : how === 'hover' && last?.isHeld && last.key === latest.current.shown?.key;
        return stays ? last : { key, isBack: isBackUp, isHeld: how === 'hold' };
      });
      if (isPressed) tell(key, isBackUp);
    },
    [tell],
  );

  const isHeld = Boolean(chosen && choice?.isHeld);
  return {
    shown,
    isBack,
    isHeld,
    show,
    flip() {
      setChoice(shown && { key: shown.key, isBack: !isBack, isHeld });
      tell(shown?.key, !isBack);
    },
    letGo: () => setChoice((last) => last && { ...last, isHeld: false }),
    report: () => tell(shown?.key, isBack),
  };
}
