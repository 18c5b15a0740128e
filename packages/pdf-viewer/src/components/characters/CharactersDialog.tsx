import { Button, Dialog, dropSecondTap, Icon, token } from '@site/primitives';
import { useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Book } from '../../engine/Book';
import { nameOf } from '../../engine/forms/Roster';
import { ConfirmDialog } from '../dialogs/ConfirmDialog';
import { useObserved } from '../hooks/useObserved';
import { ICONS } from '../toolbar/icons';
import { CharacterRow } from './CharacterRow';

const List = styled.ul`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  margin: 0 0 14px;
  padding: 0;
  list-style: none;
`;

const Note = styled.p`
  margin: 14px 0 0;
  color: ${token('muted')};
`;

/** Each button uncovers the sheet, where a second tap would tick a box, or changes into another. */
function dropSecondTapOnButton(event: MouseEvent): void {
  if ((event.target as Element).closest('button')) dropSecondTap(event);
}

export function CharactersDialog({ book, onClose }: { book: Book; onClose: () => void }): ReactElement {
  const { roster } = book;
  const { characters, current } = useObserved(roster);
  const [doomed, setDoomed] = useState<{ id: string; name: string }>();
  const addButton = useRef<HTMLButtonElement>(null);

  const thenClose = (act: () => void) => (): void => {
    act();
    onClose();
  };

  function remove(id: string): void {
    roster.remove(id);
    // The button that had the focus goes with its row.
    setTimeout(() => addButton.current?.focus());
  }

  return (
    <>
      <Dialog title="Characters" maxWidth={440} onClose={onClose} onClickCapture={dropSecondTapOnButton}>
        <List>
          {characters.map((character, index) => {
            const [{ id }, name] = [character, nameOf(character, index)];
            return (
              <CharacterRow
                key={id}
                name={name}
                isCurrent={id === current.id}
                onChoose={thenClose(() => roster.choose(character))}
                onRename={(next) => roster.rename(id, next)}
                onDelete={() => setDoomed({ id, name })}
              />
            );
          })}
        </List>
        <Button ref={addButton} data-variant="solid" onClick={thenClose(() => roster.add())}>
          <Icon path={ICONS.plus} />
          New character
        </Button>
        <Note>They are kept only in this browser. To keep one elsewhere, download its sheet.</Note>
      </Dialog>
      {doomed && (
        <ConfirmDialog
          title={`Delete ${doomed.name}?`}
          action="Delete"
          onConfirm={() => remove(doomed.id)}
          onClose={() => setDoomed(undefined)}
        >
          Everything on this character’s sheet will be removed, and cannot be brought back.
        </ConfirmDialog>
      )}
    </>
  );
}
