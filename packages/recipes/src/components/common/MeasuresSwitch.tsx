import { useStore } from '@site/primitives';
import { useId, type ReactElement } from 'react';
import { MEASURES, type Measures } from '../../core/amounts/convert';
import { measuresStore } from '../../stores/measures';
import { Chip, ChipGroup } from './fields';

const LABELS: Record<Measures, string> = { written: 'As written', metric: 'Metric', us: 'US' };

interface MeasuresSwitchProps {
  /** @default the visitor's standing choice, which the switch always sets */
  value?: Measures;
  onChange?: (measures: Measures) => void;
}

export function MeasuresSwitch({ value, onChange }: MeasuresSwitchProps): ReactElement {
  const name = useId();
  const preferred = useStore(measuresStore);
  const chosen = value ?? preferred;
  return (
    <ChipGroup role="radiogroup" aria-label="Measures">
      {MEASURES.map((measures) => (
        <Chip key={measures}>
          <input
            type="radio"
            name={name}
            checked={measures === chosen}
            onChange={() => {
              measuresStore.set(measures);
              onChange?.(measures);
            }}
          />
          <span>{LABELS[measures]}</span>
        </Chip>
      ))}
    </ChipGroup>
  );
}
