import { buttonLook, Icon, PageTitle, PHONE, token, type Hosted } from '@site/primitives';
import { useId, type ReactElement } from 'react';
import { styled } from 'styled-components';

const NEW_TAB_ICON = 'M14 4h6v6M20 4l-9 9M18 14v6H4V6h6';

const Card = styled.section`
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  max-width: 820px;
  margin: 4vh auto 0;
  overflow: hidden;
  border-radius: ${token('radius')};
  background: ${token('paper')};
  box-shadow: ${token('shadow')};
  ${PHONE} {
    grid-template-columns: minmax(0, 1fr);
    margin-top: 0;
  }
`;

const Plate = styled.div`
  display: grid;
  place-items: center;
  padding: clamp(24px, 4vw, 48px) 24px;
  background: radial-gradient(circle, ${token('accent')}, color-mix(in srgb, ${token('accent')} 45%, black));
  svg {
    width: min(100%, 190px);
    filter: drop-shadow(0 10px 14px rgb(0 0 0 / 0.45));
    /* Leaves room for the links on the first screen. */
    ${PHONE} {
      width: 72px;
    }
  }
`;

const Words = styled.div`
  align-self: center;
  padding: clamp(22px, 4vw, 48px);
  p {
    margin: 0 0 1.4em;
    color: ${token('muted')};
    font-size: 17px;
  }
`;

const Link = styled.a`
  ${buttonLook}
  min-height: 48px;
  padding-inline: 1.4em;
  font-size: 17px;
`;

const Others = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  margin-top: 1.4em;
  padding-top: 1.2em;
  border-top: 1px solid ${token('line')};
  && p {
    width: 100%;
    margin-bottom: 0.4em;
  }
  && a {
    padding-inline: 0.8em;
  }
`;

/** A closed book with a twenty-sided die on its cover. */
function BookDrawing(): ReactElement {
  return (
    <svg viewBox="0 0 150 204" aria-hidden>
      <path d="M10 180h136v14H14a7 7 0 0 1-4-14z" fill="#f3ead3" />
      <path d="M16 185h130M16 189.5h130" stroke="#cbbd9a" />
      <path d="M108 180h14v24l-7-6-7 6z" fill="#b4432c" />
      <path
        d="M14 0h136v180H14a7 7 0 0 0 0 14h136v4H12A12 12 0 0 1 0 186V14A14 14 0 0 1 14 0z"
        fill="#1d1a26"
      />
      <g fill="none" stroke="#dcb867" strokeLinejoin="round">
        <path d="M18 0v180M0 30h18M0 35h18M0 145h18M0 150h18" opacity="0.5" />
        <path d="M29 12h110v156H29zM33 16h102v148H33zM60 140h48M70 147h28M70 33h28" />
        <path
          d="M84 48l33 19v38l-33 19-33-19V67zM84 64l20 35H64zM84 48v16M51 67l33-3 33 3-13 32 13 6M51 67l13 32-13 6M64 99l20 25 20-25"
          strokeWidth="1.8"
        />
      </g>
    </svg>
  );
}

interface RulesScreenProps {
  title: string;
  href: string;
  /** The contents page of the same book as web pages. */
  webHref?: string;
  sheet?: { title: string; href: string };
}

export default function RulesScreen({
  host,
  title,
  href,
  webHref,
  sheet,
}: Hosted<RulesScreenProps>): ReactElement {
  const noteId = useId();
  return (
    <Card>
      <Plate>
        <BookDrawing />
      </Plate>
      <Words>
        <PageTitle>{title} Rules</PageTitle>
        <p id={noteId}>
          The whole rulebook in one file, to read, keep or print for the table. It opens in a new tab.
        </p>
        <Link href={href} target="_blank" rel="noopener" aria-describedby={noteId} data-variant="solid">
          Rules Pdf
          <Icon path={NEW_TAB_ICON} />
        </Link>
        {(webHref ?? sheet) && (
          <Others>
            <p>
              {webHref && 'On a phone, the web pages are easier to read. '}
              {sheet && 'The sheet keeps your characters in this browser.'}
            </p>
            {webHref && (
              <Link as={host.Link} href={webHref}>
                Web edition
              </Link>
            )}
            {sheet && (
              <Link as={host.Link} href={sheet.href}>
                {sheet.title}
              </Link>
            )}
          </Others>
        )}
      </Words>
    </Card>
  );
}
