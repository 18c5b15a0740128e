import { token } from '@site/primitives';
import { Fragment, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { SubHeading } from '../common/styles';
import { useOpenRecipe } from './context';
import { StepText } from './StepText';

const Steps = styled.ol`
  margin: 0;
  padding-left: 1.7em;
  line-height: 1.65;
  > li {
    margin-top: 1em;
    padding-left: 0.35em;
    break-inside: avoid;
  }
  > li::marker {
    color: ${token('accent')};
    font: 600 1.15em/1 ${token('font-display')};
  }
  @media print {
    line-height: inherit;
    > li {
      margin-top: 0.5em;
    }
  }
`;

/** The steps, numbered straight through their sub-headings. */
export function Method(): ReactElement {
  const { steps, stepExtras } = useOpenRecipe().recipe;
  const starts = [...steps.keys()].filter((index) => index === 0 || stepExtras[index]?.heading);
  return (
    <>
      {starts.map((start, part) => (
        <Fragment key={start}>
          {stepExtras[start]?.heading && <SubHeading>{stepExtras[start].heading}</SubHeading>}
          <Steps start={start + 1}>
            {steps.slice(start, starts[part + 1]).map((_, offset) => (
              <li key={offset}>
                <StepText index={start + offset} />
              </li>
            ))}
          </Steps>
        </Fragment>
      ))}
    </>
  );
}
