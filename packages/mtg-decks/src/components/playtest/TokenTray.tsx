import { Button } from '@site/primitives';
import { useState, type FormEvent, type ReactElement } from 'react';
import type { Card } from '../../core/cards/card';
import { CardPicture } from '../card/CardPicture';
import { Field, Row } from '../controls';
import { Remark } from '../tools/parts';
import { Caption, CardChoices } from './looks';
import { PictureButton } from './PictureButton';
import type { Table } from './table';
import { Tray } from './Tray';
import { standsFor } from './useTableCards';

/** The deck's tokens, and any other by name. It stays open, since tokens come in numbers. */
export function TokenTray({
  table: { game, play, open },
  tokens,
}: {
  table: Table;
  tokens: Card[];
}): ReactElement {
  const [text, setText] = useState('');
  const inPlay = game.zones.battlefield.filter(({ isToken }) => isToken);

  function makeTyped(event: FormEvent): void {
    event.preventDefault();
    const [stats] = /[\d*]+\/[\d*]+/.exec(text) ?? [];
    const name = text.replace(stats ?? '', '').trim() || 'Token';
    play({ kind: 'token', card: { name, stats } });
  }

  return (
    <Tray title="Tokens" onClose={() => open()}>
      {tokens.length === 0 && <Remark>The card data names no tokens for this deck.</Remark>}
      {tokens.length > 0 && (
        <CardChoices aria-label="The deck’s tokens">
          {tokens.map((token, index) => {
            const { id, name, stats } = token;
            const count = inPlay.filter(({ card }) => standsFor(card, token)).length;
            const label = [stats, name].filter(Boolean).join(' ');
            return (
              <li key={index}>
                <PictureButton
                  label={`Make ${label}`}
                  data-first
                  onClick={() => play({ kind: 'token', card: { id, name, stats } })}
                >
                  <CardPicture card={token} sizes="auto, 130px" />
                  <Caption>
                    {count > 0 && <b>{count} × </b>}
                    {label}
                  </Caption>
                </PictureButton>
              </li>
            );
          })}
        </CardChoices>
      )}
      <Row as="form" onSubmit={makeTyped}>
        <Field style={{ flex: '1 1 180px' }}>
          Any token
          <input
            placeholder="2/2 Zombie"
            maxLength={60}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </Field>
        <Button type="submit">Make</Button>
      </Row>
      <Remark role="status">Tokens on the battlefield: {inPlay.length}</Remark>
    </Tray>
  );
}
