import type { Progress } from '../../../compile/translate/summary.js';

/** `de: 118 of 120 texts translated, 1 stale, 1 missing`. */
export function describeTranslation({
  language,
  texts,
  translated,
  stale,
  missing,
}: Progress & { language: string }): string {
  const lag = [stale > 0 && `${stale} stale`, missing > 0 && `${missing} missing`].filter(Boolean);
  return [`${language}: ${translated} of ${texts} texts translated`, ...lag].join(', ');
}
