import type { ReactElement } from 'react';
import { Field } from '../common/fields';

interface ChoiceFieldProps<Value> {
  label: string;
  /** The name of choosing nothing. */
  any: string;
  values: Value[];
  chosen: Value | undefined;
  nameOf: (value: Value) => string;
  /** Whether a recipe would be left, with the other filters as they are. */
  canMatch: (value: Value) => boolean;
  onChange: (value: Value | undefined) => void;
  isWide?: boolean;
}

/** The browser's own list, which stays one line high and scrolls on a phone. With nothing to offer, it is left out. */
export function ChoiceField<Value extends string | number>(
  props: ChoiceFieldProps<Value>,
): ReactElement | null {
  const { label, any, chosen, nameOf, canMatch, onChange, isWide = false } = props;
  // An old link may name a choice that has gone.
  const values = chosen && !props.values.includes(chosen) ? [chosen, ...props.values] : props.values;
  if (values.length === 0) return null;
  return (
    <Field data-is-wide={isWide}>
      {label}
      <select
        value={chosen ?? ''}
        onChange={(event) => onChange(values.find((value) => String(value) === event.target.value))}
      >
        <option value="">{any}</option>
        {values.map((value) => (
          <option key={value} value={value} disabled={value !== chosen && !canMatch(value)}>
            {nameOf(value)}
          </option>
        ))}
      </select>
    </Field>
  );
}
