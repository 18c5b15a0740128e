import type { ReactNode } from 'react';
import { fairDie } from '../../core/dice/fairDie';
import { parseFormula } from '../../core/dice/formula';
import { rerollMisses, tellOwn, throwOwn, type Hand, type OwnThrow } from '../../core/dice/ownRoll';
import { resultFor } from '../../core/dice/resultFor';
import { asAddition, rollFormula, withMinus, workingOf } from '../../core/dice/rollFormula';
import type { FormulaRoll, OwnRoll } from '../../core/dice/types';
import { plainText } from '../../core/plainText';
import type { Call } from './Call';
import { HandControls } from './HandControls';
import { logRoll } from './rollLog';
import { Tray, type TrayProps } from './Tray';

interface Outlets {
  show: (tray: ReactNode) => void;
  announce: (words: ReactNode) => void;
}

type Present = (props: Omit<TrayProps, 'button' | 'onClose'>) => void;

const die = fairDie();
/** What was last chosen for each game's own roll, by its name. */
const hands = new Map<string, Hand>();
let serial = 0;

function rollWritten(roll: FormulaRoll, table: Call['table'], present: Present): void {
  const formula = parseFormula(roll.formula);
  if (!formula) return;
  const thrown = rollFormula(formula, die);
  const found = table && resultFor(table.node, thrown.total);
  const about = table?.node.head.length === 2 ? plainText(table.node.head[1] ?? []) : roll.about;
  const told = {
    title: about ? `${about} (${roll.formula})` : roll.formula,
    score: withMinus(thrown.total),
    working: workingOf(thrown),
    notes: found?.lines ?? [],
  };
  table?.mark(found?.result);
  logRoll(told);
  present({ ...thrown, told, serial: ++serial, onAgain: () => rollWritten(roll, table, present) });
}

function rollOwn(own: OwnRoll, need: string | undefined, present: Present): void {
  const last = hands.get(own.name);
  let hand: Hand = { counts: own.dice.map(({ count }) => count), bonus: 0, ...last, ...(need && { need }) };

  function settle(thrown: OwnThrow, outdated?: TrayProps['told']): void {
    const told = tellOwn(own, hand, thrown);
    const canReroll = !thrown.replaced && thrown.faces.some(({ isIdle }) => isIdle);
    const { bonus } = hand;
    logRoll(told, outdated);

    function choose(next: Hand): void {
      const isNewCount = next.counts !== hand.counts;
      hands.set(own.name, (hand = next));
      // Another number of dice is for the next roll, but a need or a bonus also reads this one anew.
      if (isNewCount) draw();
      else settle(thrown, told);
    }
    function draw(): void {
      present({
        ...{ told, serial, faces: thrown.faces, kinds: own.dice, extras: bonus ? [asAddition(bonus)] : [] },
        onAgain: () => land(throwOwn(own, hand, die)),
        reroll: own.reroll && {
          name: own.reroll.name,
          run: canReroll ? () => land(rerollMisses(own, thrown, die)) : undefined,
        },
        children: <HandControls roll={own} hand={hand} onChange={choose} />,
      });
    }
    draw();
  }
  function land(thrown: OwnThrow): void {
    serial++;
    settle(thrown);
  }
  land(throwOwn(own, hand, die));
}

/** Makes the roll that was called for, and shows it. */
export function openTray({ roll, button, table }: Call, { show, announce }: Outlets): void {
  const present: Present = (props) => {
    const { title, score, working, notes } = props.told;
    show(<Tray {...props} button={button} onClose={() => show(undefined)} />);
    // With a new key it is read out even if it says what the last did.
    announce(
      <span key={props.serial}>
        {[`${title}: ${score}.`, working !== score && `Dice: ${working}.`, ...notes]
          .filter(Boolean)
          .join(' ')}
      </span>,
    );
  };
  if ('own' in roll) rollOwn(roll.own, roll.need, present);
  else rollWritten(roll, table, present);
}
