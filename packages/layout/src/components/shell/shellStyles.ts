import { buttonLook, token, WIDE } from '@site/primitives';
import { createGlobalStyle, styled } from 'styled-components';

const BAR_HEIGHT = '56px';

export const ShellGlobals = createGlobalStyle`
  :root {
    --site-sticky-top: ${BAR_HEIGHT};
    ${WIDE} {
      --site-sticky-top: 0px;
    }
  }
  @media (max-width: 899.98px) {
    html:has([data-drawer][open]) {
      overflow: hidden;
    }
  }
`;

export const Frame = styled.div`
  @media screen and (min-width: 900px) {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 10fr);
    /* The sidebar's column runs the whole length of the page. */
    background: linear-gradient(${token('paper')} 0 0) left / calc(100% * 3 / 13) no-repeat;
  }
`;

/** A bar across the top of a narrow window, and the sidebar's column in a wide one. */
export const Header = styled.header`
  position: sticky;
  top: 0;
  z-index: 1000;
  box-sizing: border-box;
  display: flex;
  align-items: center;
  gap: 4px;
  height: ${BAR_HEIGHT};
  padding: 0 6px;
  background: ${token('paper')};
  box-shadow: 0 0 0 1px ${token('line')};
  ${WIDE} {
    flex-direction: column;
    align-items: stretch;
    gap: 22px;
    height: 100vh;
    padding: 32px clamp(10px, 1.6vw, 24px);
    overflow-y: auto;
    box-shadow: none;
  }
  @media print {
    display: none;
  }
`;

export const SkipLink = styled.a`
  ${buttonLook}
  position: fixed;
  top: 8px;
  left: 8px;
  z-index: 3;
  &:not(:focus) {
    transform: translateY(-200%);
  }
`;

export const Brand = styled.div`
  flex: 1;
  min-width: 0;
  a {
    display: flex;
    align-items: center;
    gap: 12px;
    width: fit-content;
    max-width: 100%;
    min-height: 44px;
    color: ${token('ink')};
    font: 600 1.25rem/1.1 ${token('font-display')};
    letter-spacing: -0.01em;
    text-decoration: none;
  }
  img {
    display: none;
    border-radius: 11px;
  }
  ${WIDE} {
    flex: none;
    margin: 0 6px;
    a {
      font-size: clamp(1.2rem, 1.9vw, 1.75rem);
    }
    img {
      display: block;
    }
  }
`;

export const DrawerToggle = styled.details`
  order: -1;
  summary {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 8px;
    font-size: 19px;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  &[open] summary {
    background: ${token('tint')};
  }
  /* The backdrop is part of the summary, so pressing it closes the drawer. */
  &[open] summary::before {
    content: '';
    position: fixed;
    inset: ${BAR_HEIGHT} 0 0;
    background: rgba(0, 0, 0, 0.5);
  }
  ${WIDE} {
    display: none;
  }
`;

export const Drawer = styled.div`
  @media (max-width: 899.98px) {
    position: fixed;
    inset: ${BAR_HEIGHT} auto 0 0;
    box-sizing: border-box;
    width: min(320px, 86vw);
    padding: 20px 10px;
    overflow-y: auto;
    border-top: 1px solid ${token('line')};
    background: ${token('paper')};
    visibility: hidden;
    transform: translateX(-100%);
    [data-drawer][open] ~ & {
      visibility: visible;
      transform: none;
      @media (prefers-reduced-motion: no-preference) {
        transition: transform 0.2s ease-out;
      }
    }
  }
  ${WIDE} {
    order: 1;
  }
`;

export const Main = styled.main`
  box-sizing: border-box;
  padding: clamp(20px, 3.2vw, 44px) clamp(14px, 2.8vw, 40px) 64px;
  &[data-fills-window='true'] {
    height: calc(100dvh - var(--site-sticky-top));
    padding: 0;
  }
  @media print {
    padding: 0;
  }
`;

/** It waits a moment before it shows, so that quick moves do not flicker. */
export const LoadingBar = styled.div`
  position: fixed;
  inset: 0 0 auto;
  z-index: 2000;
  height: 3px;
  background: ${token('accent')};
  opacity: 0;
  transform: scaleX(0);
  transform-origin: left;
  &[data-loading='true'] {
    opacity: 1;
    transform: scaleX(0.9);
    transition: opacity 0s 0.15s;
    @media (prefers-reduced-motion: no-preference) {
      transition: transform 6s cubic-bezier(0.1, 0.8, 0.2, 1) 0.15s;
    }
  }
`;
