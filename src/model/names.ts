/** The id that a name or title stands for: `The Gardener’s Shed` is `the-gardeners-shed`. */
export function foldName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['‘’ʼ]/g, '')
    .normalize('NFKC')
    .replace(/[^\p{L}\p{M}\p{Nd}]+/gu, '-')
    .replace(/^-|-$/g, '');
}
