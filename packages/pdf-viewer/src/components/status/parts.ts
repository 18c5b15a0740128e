import { token } from '@site/primitives';
import { styled } from 'styled-components';

export const Progress = styled.progress`
  display: block;
  width: 100%;
  margin-top: 12px;
  accent-color: ${token('accent')};
`;

export const Actions = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 8px;
  margin-top: 18px;
`;
