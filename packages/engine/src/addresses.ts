import { decodeLeniently } from '@site/primitives/core';

/** The address of a path such as `/Magic/Modern/Titan's Nest`, under a base such as `/hobby/`. */
export function hrefOf(base: string, path: string): string {
  return base + path.slice(1).split('/').map(encodeURIComponent).join('/');
}

/** The page that an address names. Static hosts answer `/a`, `/a/`, `/a.html` and `/a/index.html` alike. */
export function pathOf(base: string, pathname: string): string {
  return `/${decodeLeniently(pathname.slice(base.length)).replace(/(^|\/)(index(\.html)?)?$|\.html$/, '')}`;
}

/** Where a page's data is served. The folder changes with the code, so old code never meets new data. */
export function dataPathOf(codeVersion: string, path: string): string {
  return `/data/${codeVersion}${path === '/' ? '/index' : path}.json`;
}

export const searchIndexPathOf = (codeVersion: string): string => dataPathOf(codeVersion, '/_search');
export const bookCataloguePathOf = (codeVersion: string): string => dataPathOf(codeVersion, '/_books');

export const WORKER_PATH = '/sw.js';
/** A document with no page in it, which draws any page from its data when there is no network. */
export const OFFLINE_SHELL_PATH = '/offline.html';
/** The page that stands in for a file which is not kept, when there is no network. */
export const NOT_KEPT_PATH = '/offline-file.html';
