import { Button, Icon } from '@site/primitives';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Field } from '../common/fields';
import { ICONS } from '../common/icons';
import { IconButton, PlainList } from '../common/styles';

const Form = styled.form`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  gap: 8px;
  margin-top: 8px;
  font-size: 14px;
`;

const Row = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  font-size: 14px;
`;

interface ExtraItemsProps {
  extras: string[];
  onAdd: (text: string) => void;
  onRemove: (index: number) => void;
}

/** What the shopper wants besides the recipes. */
export function ExtraItems({ extras, onAdd, onRemove }: ExtraItemsProps): ReactElement {
  const [text, setText] = useState('');
  return (
    <>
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
            maxLength={200}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </Field>
        <Button type="submit">Add</Button>
      </Form>
      <PlainList>
        {extras.map((extra, index) => (
          <Row key={index}>
            {extra}
            <IconButton data-variant="quiet" aria-label={`Remove ${extra}`} onClick={() => onRemove(index)}>
              <Icon path={ICONS.close} />
            </IconButton>
          </Row>
        ))}
      </PlainList>
    </>
  );
}
