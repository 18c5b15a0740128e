import { Button } from '@site/primitives';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Field } from '../common/fields';
import { screenOnly } from '../common/styles';

const Form = styled.form`
  display: grid;
  flex: 1 1 260px;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  gap: 8px;
  max-width: 460px;
  ${screenOnly}
`;

/** What the shopper wants besides the recipes. */
export function AddItem({ onAdd }: { onAdd: (text: string) => void }): ReactElement {
  const [text, setText] = useState('');
  return (
    <Form
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) onAdd(text.trim());
        setText('');
      }}
    >
      <Field>
        Something else
        <input
          placeholder="2 lemons"
          enterKeyHint="enter"
          maxLength={200}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
      <Button type="submit">Add</Button>
    </Form>
  );
}
