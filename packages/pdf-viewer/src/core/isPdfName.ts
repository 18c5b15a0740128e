export function isPdfName(fileName: string): boolean {
  return /\.pdf$/i.test(fileName);
}
