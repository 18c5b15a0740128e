import { token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const SmallPrint = styled.p`
  max-width: 110ch;
  margin: 24px 0 0;
  color: ${token('muted')};
  font-size: 12px;
  line-height: 1.4;
`;

/** The notice that Wizards of the Coast asks of fan content, in its prescribed words. */
export function FanContentNotice({ subject = 'This page' }: { subject?: string }): ReactElement {
  return (
    <SmallPrint>
      {subject} is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed by
      Wizards. Portions of the materials used are property of Wizards of the Coast. ©Wizards of the Coast LLC.
    </SmallPrint>
  );
}
