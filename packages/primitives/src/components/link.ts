import type { ComponentProps, ComponentType } from 'react';

export type LinkProps = ComponentProps<'a'> & { href: string };

/** A host's router link, or `'a'`. It is given whole addresses, sub-path included. */
export type LinkComponent = ComponentType<LinkProps> | 'a';
