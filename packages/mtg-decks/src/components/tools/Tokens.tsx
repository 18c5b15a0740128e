import type { ReactElement } from 'react';
import { CardPicture } from '../card/CardPicture';
import { LoadingNotice, LookUpNotice } from '../LookUpNotice';
import { CardTable, Remark } from './parts';
import type { ToolProps } from './toolProps';
import { useDeckTokens } from './useDeckTokens';

export function Tokens(props: ToolProps): ReactElement {
  const { tokens, lookUp } = useDeckTokens(props);
  return (
    <>
      <LoadingNotice lookUp={lookUp} />
      <CardTable aria-label="Tokens">
        {tokens.map(({ token, makers }, index) => (
          <li key={index}>
            <CardPicture card={token} />
            <Remark>
              <b>{token.name}</b>, from {makers.join('; ')}
            </Remark>
          </li>
        ))}
      </CardTable>
      <LookUpNotice lookUp={lookUp} />
    </>
  );
}
