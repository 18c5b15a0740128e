import { useState, type ComponentProps, type ReactElement } from 'react';
import { NUMERAL, readNumber } from '../../core/amounts/numbers';
import { isUsableFactor } from '../../core/browse/scaleQuery';

interface AmountInputProps extends Omit<ComponentProps<'input'>, 'ref'> {
  /** The amount at the recipe's own scale. */
  base: number;
  factor: number;
  onFactorChange: (factor: number) => void;
}

const WHOLE_NUMERAL = new RegExp(`^(?:${NUMERAL})$`);

/** Scales the recipe to the amount typed, such as "6", "1.5", "1,5" or "1 1/2". */
export function AmountInput({ base, factor, onFactorChange, ...input }: AmountInputProps): ReactElement {
  const [draft, setDraft] = useState<string>();
  const toFactor = (text: string): number =>
    WHOLE_NUMERAL.test(text.trim()) ? readNumber(text.trim()).value / base : NaN;
  return (
    <input
      {...input}
      type="text"
      inputMode="decimal"
      autoComplete="off"
      value={draft ?? Number((base * factor).toFixed(2))}
      aria-invalid={!!draft && !isUsableFactor(toFactor(draft))}
      onFocus={(event) => event.target.select()}
      onBlur={() => setDraft(undefined)}
      onChange={({ target: { value } }) => {
        setDraft(value);
        if (isUsableFactor(toFactor(value))) onFactorChange(toFactor(value));
      }}
    />
  );
}
