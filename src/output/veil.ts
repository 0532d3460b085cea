// No secret from a determined reader, but safe from a glance at a file and from search engines.
// Both functions use nothing from outside themselves, so generated code can carry their source.

export function veil(value: unknown): string {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export function unveil<T>(veiled: string): T {
  const bytes = Uint8Array.from(atob(veiled), (character) => character.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(bytes));
}
