import { buttonLook, Icon, token, useStore, VisuallyHidden, type LinkComponent } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { shoppingStore } from '../../stores/shopping';
import { ICONS } from './icons';
import { screenOnly } from './styles';
import { countOf } from './words';

const Link = styled.a`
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

export function ShoppingListLink({
  href,
  linkComponent,
}: {
  href: string;
  linkComponent: LinkComponent;
}): ReactElement {
  const count = useStore(shoppingStore).recipes.length;
  return (
    <Link as={linkComponent} href={href} data-needs-script>
      <Icon path={ICONS.basket} />
      Shopping list
      {count > 0 && (
        <>
          <Badge aria-hidden>{count}</Badge>
          <VisuallyHidden>, {countOf(count, 'recipe')}</VisuallyHidden>
        </>
      )}
    </Link>
  );
}
