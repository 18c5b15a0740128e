import {
  Icon,
  LinkProvider,
  PageTitle,
  paperLook,
  Picture,
  token,
  WIDE,
  type LinkComponent,
} from '@site/primitives';
import type { PictureSource } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Destination, Hobby, SidebarLink } from '../../core/navigation';
import { DestinationLink } from '../DestinationLink';
import { ICONS } from '../icons';

export interface HomeTile extends Destination {
  title: string;
  text: string;
  picture?: PictureSource;
  hobby?: Hobby;
}

export interface HomeProps {
  heading: string;
  introduction?: string;
  tiles: HomeTile[];
  /** Small links beneath the tiles. @default [] */
  links?: SidebarLink[];
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

const Introduction = styled.p`
  max-width: 60ch;
  margin: 0 0 1.6em;
  color: ${token('muted')};
  font-size: clamp(16px, 1.4vw, 19px);
`;

const Tiles = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
  gap: clamp(14px, 1.7vw, 24px);
  margin: 0;
  padding: 0;
  list-style: none;
  ${WIDE} {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
`;

const Tile = styled.li`
  position: relative;
  overflow: hidden;
  ${paperLook}
  picture {
    display: block;
    overflow: hidden;
    border-bottom: 4px solid ${token('accent')};
  }
  &:not(:has(picture)) {
    border-top: 4px solid ${token('accent')};
  }
  img {
    display: block;
    width: 100%;
    height: auto;
    aspect-ratio: 3 / 2;
    object-fit: cover;
  }
  h2 {
    margin: 14px 18px 4px;
    font: 600 1.3rem/1.2 ${token('font-display')};
  }
  a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    outline: none;
    color: ${token('accent')};
    text-decoration: none;
  }
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  svg {
    font-size: 16px;
  }
  p {
    margin: 0 18px 18px;
    color: ${token('muted')};
    font-size: 15px;
  }
  &:has(:focus-visible) {
    outline: 3px solid ${token('accent')};
    outline-offset: 2px;
  }
  @media (prefers-reduced-motion: no-preference) {
    img {
      transition: transform 0.4s ease-out;
    }
    &:hover img {
      transform: scale(1.04);
    }
  }
`;

const Links = styled.p`
  display: flex;
  flex-wrap: wrap;
  gap: 0 24px;
  margin: 20px 0 0;
  font-size: 15px;
  a {
    padding: 10px 0;
  }
`;

export function Home({ heading, introduction, tiles, links = [], linkComponent }: HomeProps): ReactElement {
  return (
    <LinkProvider linkComponent={linkComponent}>
      <PageTitle>{heading}</PageTitle>
      {introduction && <Introduction>{introduction}</Introduction>}
      <Tiles>
        {tiles.map(({ title, text, picture, hobby, ...destination }, index) => (
          <Tile key={index} data-hobby={hobby}>
            {picture && (
              <Picture
                picture={picture}
                alt=""
                sizes="(min-width: 900px) 24vw, (min-width: 550px) 47vw, 93vw"
                loading={index === 0 ? 'eager' : 'lazy'}
                fetchPriority={index === 0 ? 'high' : undefined}
              />
            )}
            <h2>
              <DestinationLink {...destination}>
                {title}
                <Icon path={destination.opensNewTab ? ICONS.newTab : ICONS.arrowRight} />
              </DestinationLink>
            </h2>
            <p>{text}</p>
          </Tile>
        ))}
      </Tiles>
      {links.length > 0 && (
        <Links>
          {links.map(({ label, ...destination }, index) => (
            <DestinationLink key={index} {...destination}>
              {label}
            </DestinationLink>
          ))}
        </Links>
      )}
    </LinkProvider>
  );
}
