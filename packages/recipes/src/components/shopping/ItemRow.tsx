import { Icon, token } from '@site/primitives';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { ShoppingItem } from '../../core/shopping/mergeItems';
import { ICONS } from '../common/icons';
import { IconButton, screenOnly } from '../common/styles';
import { TickRow } from '../common/TickRow';

const Row = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  line-height: 1.35;
  overflow-wrap: anywhere;
  break-inside: avoid;
  small {
    display: block;
    color: ${token('muted')};
    font-size: 0.8em;
    line-height: 1.25;
  }
  small strong {
    color: ${token('accent')};
    font-weight: 600;
  }
  > button {
    color: ${token('muted')};
  }
  @media print {
    > button {
      display: none;
    }
  }
`;

const UsedIn = styled.small`
  font-style: italic;
  ${screenOnly}
`;

interface ItemRowProps {
  item: ShoppingItem;
  /** Says which recipes want it. */
  showsRecipes: boolean;
  isOpen: boolean;
  onOpenChange: (isOpen: boolean) => void;
  onToggle: () => void;
  children: ReactNode;
}

export function ItemRow(props: ItemRowProps): ReactElement {
  const { item, showsRecipes, isOpen, onOpenChange, onToggle, children } = props;
  const { text, exact, alreadyBought, isTicked, lines } = item;
  const titles = [...new Set(lines.flatMap(({ from }) => from || []))];
  return (
    <Row>
      <TickRow isTicked={isTicked} onToggle={onToggle}>
        {text} {exact && <small>{exact} </small>}
        {alreadyBought && (
          <small>
            <strong>{alreadyBought} already bought</strong>{' '}
          </small>
        )}
        {showsRecipes && titles.length > 0 && (
          <UsedIn>{titles.length > 2 ? `${titles.length} recipes` : titles.join(', ')}</UsedIn>
        )}
      </TickRow>
      <IconButton
        data-variant="quiet"
        aria-label={`Details and aisle: ${text}`}
        aria-expanded={isOpen}
        onClick={() => onOpenChange(!isOpen)}
      >
        <Icon path={isOpen ? ICONS.up : ICONS.down} />
      </IconButton>
      {children}
    </Row>
  );
}
