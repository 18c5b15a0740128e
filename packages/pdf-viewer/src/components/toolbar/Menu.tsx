import {
  FloatingFocusManager,
  useDismiss,
  useFloatingRootContext,
  useInteractions,
} from '@floating-ui/react';
import { autoUpdate, offset, shift, size, useFloating } from '@floating-ui/react-dom';
import { buttonByArrow, dropSecondTap, Icon, token } from '@site/primitives';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { plainButton } from './controls';
import { ICONS, type IconName } from './icons';

export interface MenuItem {
  label: string;
  icon: IconName;
  run: () => void;
  /** Makes the item a setting that is on or off. */
  isChecked?: boolean;
}

const List = styled.div`
  z-index: 30;
  box-sizing: border-box;
  width: max-content;
  min-width: 220px;
  max-width: 300px;
  padding: 6px;
  overflow-y: auto;
  border: 1px solid ${token('line')};
  border-radius: ${token('radius')};
  outline: none;
  background: ${token('paper')};
  box-shadow: 0 10px 30px rgb(38 33 28 / 0.22);
  [role='group'] + [role='group'] {
    margin-top: 5px;
    padding-top: 5px;
    border-top: 1px solid ${token('line')};
  }
`;

const Item = styled.button`
  ${plainButton}
  display: flex;
  align-items: center;
  gap: 10px;
  width: 100%;
  min-height: var(--control-size);
  padding: 0 10px;
  span {
    flex: 1;
  }
  svg {
    color: ${token('accent')};
  }
`;

const PLACEMENT = [
  offset(6),
  shift({ padding: 6 }),
  size({
    padding: 6,
    apply: ({ availableHeight, elements }) =>
      void (elements.floating.style.maxHeight = `${availableHeight}px`),
  }),
];

/** Up from the first item goes to the last, and down from the last to the first. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const next = buttonByArrow(event, 'down');
  if (!next) return;
  event.stopPropagation();
  const wraps = next === event.target && ['ArrowUp', 'ArrowDown'].includes(event.key);
  const items = [...event.currentTarget.querySelectorAll('button')];
  (wraps ? items.at(event.key === 'ArrowUp' ? -1 : 0) : next)?.focus();
}

interface MenuProps {
  /** The button that opened it, and gives it its name. */
  button: HTMLElement;
  groups: MenuItem[][];
  onClose: () => void;
}

/** It uses no portal, so that it shows in full screen. */
export function Menu({ button, groups, onClose }: MenuProps): ReactElement {
  const [activeIndex, setActiveIndex] = useState(0);

  // Floating UI would return the focus late, taking it from a dialog that an item has opened.
  function leave(): void {
    onClose();
    button.focus();
  }

  const {
    refs: { setFloating },
    floatingStyles,
    elements: { floating },
  } = useFloating({
    elements: { reference: button },
    placement: 'bottom-end',
    middleware: PLACEMENT,
    whileElementsMounted: autoUpdate,
  });
  const context = useFloatingRootContext({
    open: true,
    onOpenChange: (_isOpen, _event, reason) => (reason === 'escape-key' ? leave() : onClose()),
    elements: { reference: button, floating },
  });
  const { getFloatingProps } = useInteractions([useDismiss(context)]);
  const items = groups.flat();

  function renderItem(item: MenuItem): ReactElement {
    const index = items.indexOf(item);
    const onClick = (): void => {
      leave();
      item.run();
    };
    return (
      <Item
        key={item.label}
        type="button"
        role={item.isChecked === undefined ? 'menuitem' : 'menuitemcheckbox'}
        aria-checked={item.isChecked}
        tabIndex={index === activeIndex ? 0 : -1}
        onClick={onClick}
        onClickCapture={dropSecondTap}
        onFocus={() => setActiveIndex(index)}
        onMouseMove={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
      >
        <Icon path={ICONS[item.icon]} />
        <span>{item.label}</span>
        {item.isChecked && <Icon path={ICONS.tick} />}
      </Item>
    );
  }

  return (
    <FloatingFocusManager context={context} modal={false} returnFocus={false}>
      <List
        ref={setFloating}
        role="menu"
        aria-label={button.title}
        style={floatingStyles}
        {...getFloatingProps({ onKeyDown: moveFocus })}
      >
        {groups.map((group) => (
          <div key={group[0]?.label} role="group">
            {group.map(renderItem)}
          </div>
        ))}
      </List>
    </FloatingFocusManager>
  );
}
