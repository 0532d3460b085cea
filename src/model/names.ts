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

/** Codes are compared as names are, but without their spaces and punctuation: `5 EC` is `5ec`. */
export function foldCode(code: string): string {
  return foldName(code).replaceAll('-', '');
}

/** A title that can stand as it is wherever a name can, in a list or a condition too. */
export function isPlainTitle(title: string): boolean {
  return /^(?!.*\b(?:and|or|not|of)\b)\p{L}[\p{L}\p{M}\d '’.-]*$/iu.test(title);
}
