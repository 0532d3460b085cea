// The peer's input: a bundle's card texts as knots, with a hub that offers each card under its lock.
// It has no budget, clock, tokens, choices or discards, so the peer is given less to do than we are.

export function toInk({ cases }) {
  const stories = cases.map((kase, index) => new Story(kase, `c${index}`));
  const lines = [
    ...stories.flatMap((story) => story.variables()),
    '-> hub',
    '=== hub ===',
    ...stories.flatMap((story) => story.choices()),
    '+ [Finish] -> END',
    ...stories.flatMap((story) => story.knots()),
  ];
  return `${lines.join('\n')}\n`;
}

class Story {
  constructor(kase, prefix) {
    this.kase = kase;
    const named = (items, letter) => new Map(items.map(({ id }, index) => [id, prefix + letter + index]));
    this.knotOf = named(kase.cards, 'k');
    this.variableOf = named(kase.facts, 'f');
  }

  variables() {
    return [...this.variableOf.values()].map((name) => `VAR ${name} = false`);
  }

  choices() {
    return this.kase.cards.map(({ id, title, requires }) => {
      const test = requires ? `{${this.condition(requires)}} ` : '';
      return `* ${test}[${escaped(title)}] -> ${this.knotOf.get(id)}`;
    });
  }

  knots() {
    return this.kase.cards.flatMap(({ id, text, effects }) => [
      `=== ${this.knotOf.get(id)} ===`,
      ...text.map((block) => escaped(wordsOf(block))),
      ...(effects.learn ?? []).map((fact) => `~ ${this.variableOf.get(fact)} = true`),
      '-> hub',
    ]);
  }

  condition(condition) {
    if (condition.fact) return this.variableOf.get(condition.fact);
    // A person of an earlier case has no knot here, and always counts as read.
    if (condition.card) return this.knotOf.get(condition.card) ?? 'true';
    if (condition.sign) return 'true';
    if (condition.not) return `(not ${this.condition(condition.not)})`;
    const parts = (condition.all ?? condition.any ?? condition.of).map((part) => this.condition(part));
    if (condition.of) return `(${parts.join(' + ')} >= ${condition.atLeast})`;
    return `(${parts.join(condition.all ? ' && ' : ' || ')})`;
  }
}

function wordsOf(node) {
  if (typeof node === 'string') return node;
  const parts = node.children ?? node.blocks ?? node.items?.flat();
  return parts ? parts.map(wordsOf).join('') : (node.text ?? ' ');
}

function escaped(text) {
  return text.replace(/\s+/g, ' ').replace(/[\\{}|#[\]<>/]|^[-*+~=]|-(?=>)/g, '\\$&');
}
