/** "Leek & potato soup" is filed as `LeekAndPotatoSoup`. */
export function fileNameFor(title: string): string {
  const words =
    title
      .normalize('NFD')
      .replace(/[\u0300-\u036f'’]/g, '')
      .replaceAll('&', ' and ')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join('')
    .normalize('NFC');
}
