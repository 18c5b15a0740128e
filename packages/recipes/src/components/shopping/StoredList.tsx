import { useLoaded, useStore } from '@site/primitives';
import { withChunkTimeout } from '@site/primitives/core';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { undoListChange } from '../../core/shopping/list';
import { shoppingStore } from '../../stores/shopping';
import { NotLoaded } from '../common/NotLoaded';
import { Card, Hint } from '../common/styles';
import { useChanges } from '../common/useChanges';
import { AddItem } from './AddItem';

const loadItems = (): Promise<typeof import('./ListItems')> => withChunkTimeout(import('./ListItems'));
const loadReceived = (): Promise<typeof import('./onFirstUse')> => withChunkTimeout(import('./onFirstUse'));

/** The field and the list's tools share a line where there is room. All else has a line of its own. */
const Flow = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  justify-content: space-between;
  gap: 10px 24px;
  font-size: 15px;
  > :not(form, [data-tools]) {
    width: 100%;
  }
  @media print {
    display: block;
  }
`;

/** The code that adds a list up loads once there is something on it. */
export function StoredList({ hash, onHashUsed }: { hash: string; onHashUsed: () => void }): ReactElement {
  const shopping = useStore(shoppingStore);
  const isEmpty = shopping.recipes.length + shopping.extras.length === 0;
  const [isAboutToType, setAboutToType] = useState(false);
  const items = useLoaded(!isEmpty || isAboutToType ? loadItems : undefined);
  const received = useLoaded(hash.startsWith('list=') ? loadReceived : undefined);
  const changes = useChanges(
    shoppingStore,
    undoListChange,
    'This browser will not store the list, so copy it before you leave.',
  );
  const { change } = changes;

  return (
    <>
      {(items.hasFailed || received.hasFailed) && <NotLoaded what="The list" />}
      {received.value && (
        <received.value.ReceivedList hash={hash} own={shopping} onChange={change} onDone={onHashUsed} />
      )}
      <Flow onFocus={() => setAboutToType(true)}>
        <AddItem
          onAdd={(typed) =>
            change((list) => ({ ...list, extras: [...list.extras, typed] }), `Added ${typed}.`)
          }
        />
        {isEmpty ? (
          <Card>
            <h2>Nothing to buy yet</h2>
            <Hint>
              Open a recipe, choose how much to make and press “Add to shopping list”. Like items are added up
              and sorted by aisle. The list stays in this browser.
            </Hint>
          </Card>
        ) : (
          items.value && <items.value.ListItems changes={changes} />
        )}
      </Flow>
      {changes.notice}
    </>
  );
}
