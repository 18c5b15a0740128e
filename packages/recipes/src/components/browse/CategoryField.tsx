import { PHONE } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Category } from '../../core/browse/categories';
import { Field } from '../common/fields';

const WideField = styled(Field)`
  ${PHONE} {
    grid-column: 1 / -1;
  }
`;

interface CategoryFieldProps {
  categories: Category[];
  chosen: string | undefined;
  onChange: (path: string | undefined) => void;
}

/** The browser's own list, which stays one line high and scrolls on a phone, however many folders there are. */
export function CategoryField({ categories, chosen = '', onChange }: CategoryFieldProps): ReactElement {
  const known = categories.find(({ path }) => path.toLowerCase() === chosen.toLowerCase());
  return (
    <WideField>
      Category
      <select value={known?.path ?? chosen} onChange={(event) => onChange(event.target.value || undefined)}>
        <option value="">All</option>
        {/* An old link may name a folder that has gone. */}
        {chosen && !known && <option value={chosen}>{chosen} (0)</option>}
        {categories.map(({ path, name, depth, count }) => (
          <option key={path} value={path}>
            {`${'\u2003'.repeat(depth)}${name} (${count})`}
          </option>
        ))}
      </select>
    </WideField>
  );
}
