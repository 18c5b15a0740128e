import { token, type Hosted } from '@site/primitives';
import type { Part } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

interface PrimerScreenProps {
  /** The primer's own title, if it is not simply the deck's name. */
  heading?: string;
  prose: Part;
}

// The text is another section's, whose headings are sized for a page of its own.
const Column = styled.article`
  max-width: 42rem;
  margin: 0 auto;
  padding: 12px 0 20px;
  && h2 {
    margin: 0;
    padding: 0;
    border: 0;
    color: ${token('accent')};
    font: 600 1.3rem/1.25 ${token('font-display')};
  }
  && > h2 {
    margin-bottom: 0.6em;
    color: inherit;
    font-size: 1.6rem;
  }
  && h3 {
    font-size: 1.1rem;
  }
  && section + section[data-depth] {
    margin-top: 1.4em;
  }
  && section:empty + section[data-depth] {
    margin-top: 0;
  }
  && section > div:has(> h2) {
    margin-bottom: 0.4em;
  }
`;

/** A deck's primer, inside its viewer. */
export default function PrimerScreen({ heading, prose, host }: Hosted<PrimerScreenProps>): ReactElement {
  return (
    <Column aria-label="Primer">
      {heading && <h2>{heading}</h2>}
      <host.Part {...prose} />
    </Column>
  );
}
