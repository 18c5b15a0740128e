import type { ReactNode } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import { StyleSheetManager, type IStyleSheetManager } from 'styled-components';

interface Definition<Attribute extends string> {
  tag: string;
  attributes: Attribute[];
  /** For the element, and the span that holds what is rendered. */
  style: string;
  render: (values: Partial<Record<Attribute, string>>, element: Element) => ReactNode;
}

/** A `rem` is the one length that the page's stylesheet could change inside a shadow root. */
const fixRems: NonNullable<IStyleSheetManager['stylisPlugins']>[number] = (rule) => {
  if (rule.type !== 'decl') return;
  rule.value = rule.value.replace(/([\d.]+)rem\b/g, (_, size) => `${Number(size) * 16}px`);
};
// A plugin must have a name, and the minifier would take it.
const PLUGINS = [Object.defineProperty(fixRems, 'name', { value: 'fixRems' })];

/** Defines an element that renders into its shadow root, and again when its attributes or its text change. */
export function defineElement<Attribute extends string>(definition: Definition<Attribute>): void {
  const { tag, attributes, style, render } = definition;
  // A server has no registry, and a page may include the script twice.
  if (!globalThis.customElements || customElements.get(tag)) return;

  class Rendered extends HTMLElement {
    static observedAttributes = attributes;

    #shadow = this.attachShadow({ mode: 'open' });
    #observer = new MutationObserver(() => this.#update());
    #root?: Root;

    connectedCallback(): void {
      // A style sheet that leaves the document loses its rules, so an element that is moved starts afresh.
      const sheet = document.createElement('style');
      sheet.textContent = `${style}:host([hidden]){display:none}`;
      const mount = document.createElement('span');
      this.#shadow.replaceChildren(sheet, mount);
      this.#root = createRoot(mount);
      this.#observer.observe(this, { childList: true, characterData: true, subtree: true });
      this.#update();
    }

    disconnectedCallback(): void {
      this.#observer.disconnect();
      this.#root?.unmount();
      this.#root = undefined;
    }

    attributeChangedCallback(): void {
      this.#update();
    }

    #update(): void {
      const values = Object.fromEntries(
        attributes.map((name) => [name, this.getAttribute(name) ?? undefined]),
      );
      this.#root?.render(
        <StyleSheetManager target={this.#shadow} stylisPlugins={PLUGINS}>
          {render(values as Partial<Record<Attribute, string>>, this)}
        </StyleSheetManager>,
      );
    }
  }
  customElements.define(tag, Rendered);
}
