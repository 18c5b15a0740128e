import { defineElements } from './defineElements';

// A host's bundler may have moved this code into a file of its own, which is no script to embed.
const isOwnFile = /\/(mtg-deck|element)\.js$/.test(new URL(import.meta.url).pathname);

defineElements(isOwnFile ? import.meta.url : undefined);
