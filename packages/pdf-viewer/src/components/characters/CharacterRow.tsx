import { Icon, token } from '@site/primitives';
import { useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import { fieldLook, IconButton, plainButton } from '../toolbar/controls';
import { ICONS } from '../toolbar/icons';

const Row = styled.li`
  display: flex;
  align-items: center;
  gap: 2px;
  padding: 3px;
  border: 1px solid ${token('line')};
  border-radius: 10px;
  &[aria-current='true'] {
    border-color: ${token('accent')};
    background: ${token('tint')};
  }
`;

const Choice = styled.button`
  ${plainButton}
  display: flex;
  flex: 1;
  align-items: center;
  gap: 10px;
  min-width: 0;
  min-height: var(--control-size);
  padding: 4px 8px;
  font-size: 16px;
  overflow-wrap: anywhere;
  [aria-current='true'] > & {
    color: ${token('accent')};
    font-weight: 600;
  }
`;

const NameField = styled.input`
  ${fieldLook}
  flex: 1;
`;

interface CharacterRowProps {
  name: string;
  isCurrent: boolean;
  onChoose: () => void;
  onRename: (name: string) => void;
  onDelete: () => void;
}

export function CharacterRow({
  name,
  isCurrent,
  onChoose,
  onRename,
  onDelete,
}: CharacterRowProps): ReactElement {
  const [isRenaming, setRenaming] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const renameButton = useRef<HTMLButtonElement>(null);

  function toggleRenaming(): void {
    // A phone raises its keyboard only if the field is focused within the tap.
    flushSync(() => setRenaming(!isRenaming));
    (field.current ?? renameButton.current)?.focus();
    field.current?.select();
  }

  return (
    <Row aria-current={isCurrent}>
      {isRenaming ? (
        // Each letter is kept as it is typed, as on the sheet, so that there is nothing to confirm.
        <NameField
          ref={field}
          aria-label="Character’s name"
          defaultValue={name}
          maxLength={60}
          enterKeyHint="done"
          onChange={({ target }) => onRename(target.value)}
          onKeyDown={(event) => {
            if (!['Enter', 'Escape'].includes(event.key) || event.nativeEvent.isComposing) return;
            event.preventDefault();
            toggleRenaming();
          }}
        />
      ) : (
        <Choice type="button" onClick={onChoose}>
          <Icon path={ICONS[isCurrent ? 'tick' : 'person']} />
          {name}
        </Choice>
      )}
      <IconButton
        ref={renameButton}
        icon={isRenaming ? 'tick' : 'rename'}
        label={isRenaming ? 'Done' : `Rename ${name}`}
        onClick={toggleRenaming}
      />
      <IconButton icon="bin" label={`Delete ${name}`} onClick={onDelete} />
    </Row>
  );
}
