import { Button, Icon, Link, paperLook, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { LinkedPin, PlaceKind } from '../../core/map/types';

interface PlaceIndexProps {
  pins: LinkedPin[];
  onLocate: (pin: LinkedPin) => void;
}

const GROUPS: Record<string, PlaceKind[]> = {
  'Realms and capitals': ['realm', 'capital'],
  Towns: ['town', 'port', 'fortress'],
  Landmarks: ['tower', 'mine', 'ruin', 'wonder'],
  'Lands and waters': ['region', 'water'],
};

const Index = styled.nav`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(136px, 1fr));
  gap: 20px clamp(12px, 3vw, 36px);
  margin-top: 20px;
  padding: clamp(14px, 3vw, 28px);
  ${paperLook}

  h2 {
    margin: 0 0 6px;
    padding-bottom: 6px;
    border-bottom: 1px solid ${token('line')};
    font: 600 1.05em/1.3 ${token('font-display')};
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 36px;
  }
  a {
    color: ${token('accent')};
    overflow-wrap: anywhere;
  }
  button {
    padding: 0 0.5em;
  }
`;

function byName(a: LinkedPin, b: LinkedPin): number {
  const key = ({ label }: LinkedPin): string => label.replace(/^the /i, '');
  return key(a).localeCompare(key(b), 'en');
}

/** Every pin by name, for finding a place without hunting across the picture. */
export function PlaceIndex({ pins, onLocate }: PlaceIndexProps): ReactElement | null {
  if (pins.length === 0) return null;
  const groups = Object.entries(GROUPS)
    .map(([title, kinds]) => ({
      title,
      places: pins.filter(({ kind }) => kinds.includes(kind)).sort(byName),
    }))
    .filter(({ places }) => places.length > 0);
  return (
    <Index aria-label="Places on the map">
      {groups.map(({ title, places }) => (
        <div key={title}>
          <h2>{title}</h2>
          <ul>
            {places.map((pin) => (
              <li key={pin.id}>
                <Link href={pin.href}>{pin.label}</Link>
                <Button
                  data-variant="quiet"
                  data-needs-script
                  aria-label={`Show ${pin.label} on the map`}
                  onClick={() => onLocate(pin)}
                >
                  <Icon path="M12 21c-4-4-7-7.5-7-11a7 7 0 0 1 14 0c0 3.5-3 7-7 11ZM12 8a2 2 0 1 0 .01 0" />
                </Button>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Index>
  );
}
