import { memo, type ReactElement } from 'react';
import type { Colour } from '../../core/mana/colours';
import { usePainter } from './usePainter';

interface DrawnSceneProps {
  name: string;
  typeLine: string;
  /** As letters, such as `WU`, so that the scene is not painted again when more of its card is known. */
  colours: string;
}

export const DrawnScene = memo(function DrawnScene(props: DrawnSceneProps): ReactElement {
  const { sky, shapes } = usePainter()?.(props.name, props.typeLine, [...props.colours] as Colour[]) ?? {};
  return (
    <svg viewBox="0 0 100 112" preserveAspectRatio="xMidYMid slice" style={{ background: sky }}>
      {shapes?.map((shape, index) => (
        <path key={index} {...shape} />
      ))}
    </svg>
  );
});
