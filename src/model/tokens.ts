import type { Case, Inline } from './bundle.js';
import { sayInline } from './words.js';

/** `2 Coin tokens`. */
export function sayTokens(kase: Case, title: string, count: number): Inline[] {
  return sayInline(kase, count === 1 ? 'oneToken' : 'tokens', { count, token: title });
}

export function titleOfToken(kase: Case, id: string): string {
  return kase.tokens?.find((token) => token.id === id)?.title ?? id;
}
