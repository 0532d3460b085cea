/** `pt_br` as `pt-BR`. Undefined for what is no language code. */
export function languageCode(typed: string): string | undefined {
  if (!/^[a-z]{2,3}(?:[-_][a-z\d]{2,8})*$/i.test(typed)) return undefined;
  const [language = '', ...rest] = typed.toLowerCase().split(/[-_]/);
  const cased = (part: string) => {
    if (part.length === 2) return part.toUpperCase();
    return part.length === 4 ? part.charAt(0).toUpperCase() + part.slice(1) : part;
  };
  return [language, ...rest.map(cased)].join('-');
}
