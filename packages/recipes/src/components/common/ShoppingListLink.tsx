import { buttonLook, Icon, Link, token, useStore, VisuallyHidden } from '@site/primitives';
import { counted } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { shoppingStore } from '../../stores/shopping';
import { ICONS } from './icons';
import { screenOnly } from './styles';

const ButtonLink = styled(Link)`
  ${buttonLook}
  position: relative;
  white-space: nowrap;
  ${screenOnly}
`;

const Badge = styled.span`
  position: absolute;
  top: -8px;
  right: -6px;
  padding: 0 6px;
  border-radius: 10px;
  background: ${token('accent')};
  color: ${token('on-accent')};
  font-size: 12px;
  line-height: 19px;
`;

export function ShoppingListLink({ href }: { href: string }): ReactElement {
  const count = useStore(shoppingStore).recipes.length;
  return (
    <ButtonLink href={href} data-needs-script>
      <Icon path={ICONS.basket} />
      Shopping list
      {count > 0 && (
        <>
          <Badge aria-hidden>{count}</Badge>
          <VisuallyHidden>, {counted(count, 'recipe')}</VisuallyHidden>
        </>
      )}
    </ButtonLink>
  );
}
