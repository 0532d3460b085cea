import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldName } from '../../src/model/names.js';
import { ConditionSlip, parseCondition } from '../../src/parse/condition.js';
import { fold, idFor, parsePin, unwrap } from '../../src/parse/names.js';
import { parseHours, parseRange } from '../../src/parse/spans.js';
import { oneOf, runs } from '../support/seeds.js';

const { condition } = fc.letrec((again) => {
  const several = fc.array(again('condition'), { minLength: 2, maxLength: 3 });
  return {
    condition: fc.oneof(
      { maxDepth: 4 },
      oneOf('key', 'wet-rope', '8.3', '1-B18', 'ключ', '钥匙', 'notes', 'order').map((name) => ({ name })),
      again('condition').map((not) => ({ not })),
      several.map((all) => ({ all })),
      several.map((any) => ({ any })),
      fc.tuple(fc.nat(), several).map(([count, of]) => ({ atLeast: 1 + (count % of.length), of })),
    ),
  };
});

/** With no more brackets than the order of `not`, `and` and `or` demands. */
function written(part, gap, binding = 0) {
  if (part.name) return part.name;
  if (part.not) return `not${gap}${written(part.not, gap, 2)}`;
  if (part.of) return `${part.atLeast} of${gap}(${part.of.map((one) => written(one, gap)).join(`,${gap}`)})`;
  const [word, own] = part.all ? ['and', 2] : ['or', 1];
  const text = (part.all ?? part.any).map((one) => written(one, gap, own)).join(gap + word + gap);
  return own <= binding ? `(${text})` : text;
}

test('a condition reads back as it was written', () => {
  fc.assert(
    fc.property(condition, oneOf(' ', '  ', '\n'), (tree, gap) => {
      const text = written(tree, gap);
      const names = (key, value) => (key === 'name' ? text.slice(value.start, value.end) : value);
      const parsed = parseCondition(text, () => false);
      expect(JSON.parse(JSON.stringify(parsed, names))).toEqual(tree);
    }),
    runs(500),
  );
});

test('any other text is a condition, or a slip that points into it', () => {
  const piece = oneOf('a', 'and', 'or', 'not', 'of', '2', 'AND', ...'(),!&|-"\'“”  ', '[[', ']]');
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 12 }), oneOf('', ' '), (pieces, gap) => {
      const text = pieces.join(gap);
      const result = parseCondition(text, () => false);
      if (result instanceof ConditionSlip)
        expect(text.slice(result.at.start, result.at.end)).toBe(result.at.text);
      else expect(Object.keys(result)[0]).toMatch(/^(?:name|not|all|any|atLeast)$/);
    }),
    runs(1000),
  );
});

test('a span reads back, however its ends and its dash are typed', () => {
  const dash = oneOf(' to ', ' TO ', '-', ' - ', '–', ' – ', '—');
  const style = oneOf(
    String,
    (hour) => String(hour).padStart(2, '0'),
    (hour) => `${hour}:00`,
  );
  fc.assert(
    fc.property(fc.nat(999_999), fc.nat(999_999), dash, style, (from, to, between, typed) => {
      expect(parseRange(from + between + to)).toEqual({ from, to });
      expect(parseRange(String(from))).toEqual({ from, to: from });
      expect(parseHours(typed(from % 25) + between + typed(to % 25))).toEqual({
        from: from % 25,
        to: to % 25,
      });
      expect(parseHours(typed(25 + from))).toBeUndefined();
    }),
    runs(300),
  );
});

const anyText = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' }), fc.string({ unit: 'binary' }));

test('an id names itself, however its accents are saved', () => {
  fc.assert(
    fc.property(anyText, (name) => {
      const id = fold(name);
      expect([foldName(name), fold(id), fold(name.normalize('NFD'))]).toEqual([id, id, id]);
      if (idFor(name) !== undefined) expect(parsePin(id)).toBeUndefined();
    }),
    runs(1000),
  );
});

test('a name reads back out of any quotes or brackets', () => {
  const wrapping = oneOf(
    ['', ''],
    ['"', '"'],
    ['“', '”'],
    ['„', '“'],
    ['‘', '’'],
    ['« ', ' »'],
    ['[[', ']]'],
  );
  fc.assert(
    fc.property(anyText.map(fold), wrapping, (name, [before, after]) => {
      fc.pre(name !== '');
      expect(unwrap(before + name + after)).toEqual({ name, offset: before.length });
    }),
    runs(500),
  );
});
