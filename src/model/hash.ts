/** Multiplies and folds after each character, so that texts which differ in one digit land far apart. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index += 1) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x85ebca6b);
    value ^= value >>> 15;
  }
  return value >>> 0;
}
