import { defineElements } from './defineElements';

// A host's bundler may have moved this code into a file of its own, which is no script to embed.
const isOwnFile = /^https?:.*\/(mtg-deck|element)\.js(\?|$)/.test(import.meta.url);

defineElements(isOwnFile ? import.meta.url : undefined);
