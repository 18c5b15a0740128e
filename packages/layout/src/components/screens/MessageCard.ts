import { buttonLook, paperLook, token } from '@site/primitives';
import { styled } from 'styled-components';

export const MessageCard = styled.div`
  max-width: 560px;
  margin: 8vh auto 0;
  padding: clamp(20px, 4vw, 44px);
  border-top: 4px solid ${token('accent')};
  ${paperLook}
  font-size: 17px;
  overflow-wrap: anywhere;
  p {
    margin: 0 0 1.4em;
    color: ${token('muted')};
  }
  a {
    ${buttonLook}
  }
`;
