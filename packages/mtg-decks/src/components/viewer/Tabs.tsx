import { buttonByArrow, token } from '@site/primitives';
import type { KeyboardEvent, ReactElement } from 'react';
import { styled } from 'styled-components';

const TabList = styled.div`
  display: flex;
  flex-wrap: wrap;
  column-gap: clamp(4px, 5cqw - 10px, 24px);
  button {
    min-height: 40px;
    padding: 0 2px;
    border: 0;
    background: none;
    color: ${token('muted')};
    font: inherit;
    font-weight: 600;
    cursor: pointer;
  }
  @media print {
    display: none;
  }
  button:hover,
  [aria-selected='true'] {
    color: ${token('accent')};
  }
  [aria-selected='true'] {
    border-bottom: 3px solid;
    padding-top: 3px;
  }
`;

interface TabsProps<Tab extends string> {
  tabs: Tab[];
  selected: Tab;
  panelId: string;
  onSelect: (tab: Tab) => void;
}

function move(event: KeyboardEvent<HTMLElement>): void {
  const next = buttonByArrow(event, 'across');
  next?.focus();
  next?.click();
}

export function Tabs<Tab extends string>({
  tabs,
  selected,
  panelId,
  onSelect,
}: TabsProps<Tab>): ReactElement {
  return (
    <TabList role="tablist" aria-label="Views of the deck" data-needs-script onKeyDown={move}>
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={tab === selected}
          aria-controls={panelId}
          tabIndex={tab === selected ? 0 : -1}
          onClick={() => tab !== selected && onSelect(tab)}
        >
          {tab}
        </button>
      ))}
    </TabList>
  );
}
