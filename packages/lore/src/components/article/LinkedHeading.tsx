import { token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const Heading = styled.h2`
  min-width: 0;
  margin: 0;
  font: 600 1.1em/1.2 ${token('font-display')};
  break-after: avoid;
  &:is(h2) {
    flex: 1;
    padding-bottom: 0.3em;
    border-bottom: 3px double ${token('accent')};
    color: ${token('accent')};
    font-size: clamp(1.5em, 4.2cqi, 1.9em);
  }
  &:is(h3) {
    font-size: 1.45em;
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  a:is(:hover, :focus-visible)::after {
    position: absolute;
    margin-left: 0.3em;
    color: ${token('muted')};
    font-weight: 400;
    content: '#' / '';
  }
`;

/** A heading that is a link to itself, so that its address can be copied. */
export function LinkedHeading({
  id,
  depth,
  title,
}: {
  id: string;
  depth: number;
  title: string;
}): ReactElement {
  return (
    <Heading as={`h${depth}`} id={id}>
      <a href={`#${encodeURIComponent(id)}`}>{title}</a>
    </Heading>
  );
}
