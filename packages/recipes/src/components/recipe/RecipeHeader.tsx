import { PageTitle, token } from '@site/primitives';
import type { PictureSource } from '@site/primitives/core';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { DishPicture } from '../common/DishPicture';
import { ROOMY } from '../common/styles';
import { useOpenRecipe } from './context';
import { RecipeFacts } from './RecipeFacts';

const Header = styled.header`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  gap: 18px clamp(20px, 3vw, 44px);
  ${ROOMY} {
    &[data-has-picture='true'] {
      grid-template-columns: minmax(0, 7fr) minmax(0, 6fr);
    }
  }
  @media print {
    &[data-has-picture='true'] {
      grid-template-columns: minmax(0, 1fr) 45mm;
    }
  }
`;

const Hero = styled(DishPicture)`
  border-radius: ${token('radius')};
  box-shadow: ${token('shadow')};
  ${ROOMY} {
    order: 1;
  }
  @media print {
    box-shadow: none;
  }
`;

const Words = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
  && h1 {
    margin: 0;
  }
  @media print {
    gap: 6px;
    && h1 {
      font-size: 22pt;
    }
  }
`;

const Description = styled.p`
  margin: 0;
  color: ${token('muted')};
  font-size: 1.15em;
  font-style: italic;
  line-height: 1.4;
`;

export function RecipeHeader({
  picture,
  children,
}: {
  picture?: PictureSource;
  children: ReactNode;
}): ReactElement {
  const { title, description } = useOpenRecipe().recipe;
  return (
    <Header data-has-picture={!!picture}>
      {picture && (
        <Hero
          picture={picture}
          alt={title}
          priority="high"
          sizes="(min-width: 1440px) 500px, (min-width: 720px) 40vw, 92vw"
        />
      )}
      <Words>
        <PageTitle>{title}</PageTitle>
        {description && <Description>{description}</Description>}
        <RecipeFacts />
        {children}
      </Words>
    </Header>
  );
}
