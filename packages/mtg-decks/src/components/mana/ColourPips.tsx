import type { ReactElement } from 'react';
import { describeColours, type Colour } from '../../core/mana/colours';
import { ManaSymbol } from './ManaText';

export function ColourPips({ colours }: { colours: readonly Colour[] }): ReactElement {
  return (
    <span role="img" aria-label={describeColours(colours)} style={{ whiteSpace: 'nowrap' }}>
      {(colours.length > 0 ? colours : ['C']).map((colour) => (
        <ManaSymbol key={colour} symbol={colour} />
      ))}
    </span>
  );
}
