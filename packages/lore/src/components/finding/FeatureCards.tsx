import { Link, paperLook, Picture, smallCapitals, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Feature } from '../../core/views';
import { bareList, quietLink } from './looks';

const Cards = styled.ul`
  ${bareList}
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
  gap: 16px;
  color: ${token('muted')};
  font: 15px/1.35 ${token('font-body')};
  overflow-wrap: anywhere;
  li {
    ${paperLook}
    position: relative;
    display: flex;
    overflow: hidden;
  }
  picture {
    position: relative;
    flex: 0 0 7rem;
    min-height: 8rem;
  }
  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  div {
    display: grid;
    place-content: center start;
    justify-items: start;
    gap: 2px;
    padding: 14px 18px;
  }
  small {
    ${smallCapitals}
  }
  a {
    color: ${token('accent')};
  }
  a:first-of-type {
    ${quietLink}
    font: 600 21px/1.25 ${token('font-display')};
  }
  a:first-of-type::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  a ~ a {
    position: relative;
    padding: 3px 0;
  }
`;

/** A world's map, timeline and books. */
export function FeatureCards({ features }: { features: Feature[] }): ReactElement {
  return (
    <Cards>
      {features.map(({ title, href, context, summary, picture, alternative }) => (
        <li key={href}>
          {picture && <Picture picture={picture} alt="" sizes="200px" />}
          <div>
            {context && <small>{context}</small>}
            <Link href={href}>{title}</Link>
            {summary}
            {alternative && (
              <Link href={alternative.href} aria-label={`${alternative.title}: ${title}`}>
                {alternative.title}
              </Link>
            )}
          </div>
        </li>
      ))}
    </Cards>
  );
}
