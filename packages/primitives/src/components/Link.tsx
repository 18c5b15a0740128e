import {
  createContext,
  forwardRef,
  useContext,
  type ComponentProps,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';

export type LinkProps = ComponentProps<'a'> & { href: string };

/** A host's router link, or `'a'`. It is given whole addresses, sub-path included. */
export type LinkComponent = ComponentType<LinkProps> | 'a';

const LinkContext = /* @__PURE__ */ createContext<LinkComponent>('a');

interface LinkProviderProps {
  /** With none, the provider above still holds. */
  linkComponent: LinkComponent | undefined;
  children: ReactNode;
}

/**
 * Hands an exported component's `linkComponent` to every `Link` inside it. Each built package has a
 * context of its own, so a provider in one does not reach the links of another.
 */
export function LinkProvider({ linkComponent, children }: LinkProviderProps): ReactElement {
  const inherited = useContext(LinkContext);
  return <LinkContext.Provider value={linkComponent ?? inherited}>{children}</LinkContext.Provider>;
}

/** A link to a page of the site: the host's link component, or a plain anchor if there is none. */
export const Link = /* @__PURE__ */ forwardRef<HTMLAnchorElement, LinkProps>(function Link(props, ref) {
  return <LinkContext.Consumer>{(Anchor) => <Anchor {...props} ref={ref} />}</LinkContext.Consumer>;
});
