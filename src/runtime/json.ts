// Reading data that comes from outside, where anything may stand in place of what is expected.

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

/** The object that some JSON text holds, or that was given ready parsed. Undefined for all else. */
export function fieldsOf(data: unknown): Fields | undefined {
  const value = typeof data === 'string' ? parse(data) : data;
  return isFields(value) ? value : undefined;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return undefined;
  }
}
