import { useStore } from '@site/primitives';
import { useId, type ReactElement } from 'react';
import { MEASURES, type Measures } from '../../core/amounts/convert';
import { measuresStore } from '../../stores/measures';
import { Chip, ChipGroup } from './fields';

const LABELS: Record<Measures, string> = { written: 'As written', metric: 'Metric', us: 'US' };

export function MeasuresSwitch(): ReactElement {
  const name = useId();
  const chosen = useStore(measuresStore);
  return (
    <ChipGroup role="radiogroup" aria-label="Measures">
      {MEASURES.map((measures) => (
        <Chip key={measures}>
          <input
            type="radio"
            name={name}
            checked={measures === chosen}
            onChange={() => measuresStore.set(measures)}
          />
          <span>{LABELS[measures]}</span>
        </Chip>
      ))}
    </ChipGroup>
  );
}
