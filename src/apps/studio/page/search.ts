/** Whether every word of a search is among these, whatever their accents, capitals and punctuation. */
export function isFound(search: string, words: (string | number | undefined)[]): boolean {
  const text = plain(words.join(' '));
  return plain(search)
    .split(' ')
    .every((word) => text.includes(word));
}

function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’‘ʼ`"“”]/gu, '')
    .replace(/[\s\p{Pd}]+/gu, ' ')
    .trim();
}
