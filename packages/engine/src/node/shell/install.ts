import type { ResolvedTheme, Settings } from '@site/layout/node';
import type { ContentFile, SiteBuilder } from '@site/primitives/node';

const PLAIN_ICON = `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512">
<path d="M0 0h512v512H0z" fill="#8a3414"/><path d="M256 106l130 75v150l-130 75-130-75V181z" fill="#fffdf8"/></svg>`;

export type HeadLink = { rel: string; href: string };

/** Adds the site's icons, and the manifest that lets a browser install it. */
export function addInstallFiles(
  site: SiteBuilder,
  { title, description }: Settings,
  icon: ContentFile | undefined,
  { page, paper }: Pick<ResolvedTheme, 'page' | 'paper'>,
): { iconSrc: string; iconLinks: HeadLink[] } {
  function addIcon(size: number): string {
    const square = { width: size, height: size, widths: [], formats: [] };
    const path = `/icons/${size}.png`;
    const { src } = site.pictures.add({
      ...square,
      path,
      source: icon?.read ?? (() => PLAIN_ICON),
      offline: true,
    });
    return src;
  }

  const manifest = {
    id: site.href('/'),
    name: title,
    short_name: title,
    description,
    start_url: site.href('/'),
    scope: site.href('/'),
    display: 'standalone',
    background_color: page,
    theme_color: paper,
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: addIcon(size),
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  };

  const iconSrc = addIcon(96);
  const manifestHref = site.addAsset({
    path: '/manifest.webmanifest',
    offline: 'site',
    bytes: () => JSON.stringify(manifest),
  });
  return {
    iconSrc,
    iconLinks: [
      { rel: 'icon', href: iconSrc },
      { rel: 'apple-touch-icon', href: addIcon(180) },
      { rel: 'manifest', href: manifestHref },
    ],
  };
}
