// Reads any Markdown with remark: CommonMark, plus mentions, tables and struck-out words, minus blocks of HTML.
import type { Literal, RootContent } from 'mdast';
import type { Extension as TreeExtension } from 'mdast-util-from-markdown';
import type { Code, Extension, State, Tokenizer } from 'micromark-util-types';
import { loadRemark } from '../generated/libraries.js';

/** `[[name]]` or `[[name|words]]`. Its `value` is what stands between the brackets. */
export interface MentionNode extends Literal {
  type: 'mention';
}

declare module 'mdast' {
  interface PhrasingContentMap {
    mention: MentionNode;
  }
  interface RootContentMap {
    mention: MentionNode;
  }
}

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    mention: 'mention';
    mentionBracket: 'mentionBracket';
  }
}

/** A `line` is a short text such as a question, where `1.` or `#` does not start a list or heading. */
export type Flavour = 'blocks' | 'line';

const BLOCKS =
  'blockQuote codeFenced codeIndented definition headingAtx list setextUnderline table thematicBreak';
const [EXCLAMATION, OPEN, CLOSE] = [33, 91, 93];
/** micromark's codes for CR, LF and CRLF. A YAML escape can put any of them in a text. */
const LINE_ENDS: Code[] = [-5, -4, -3];

const tokenizeMention: Tokenizer = (effects, ok, nok) => {
  // micromark never ends unless each line of a paragraph has a token of its own, and each line end too.
  const consumeAs = (type: 'mentionBracket' | 'lineEnding', code: Code) => {
    effects.enter(type);
    effects.consume(code);
    effects.exit(type);
  };
  const expect =
    (bracket: Code, next: State): State =>
    (code) => {
      if (code !== bracket) return nok(code);
      consumeAs('mentionBracket', code);
      return next;
    };
  const done: State = (code) => {
    effects.exit('mention');
    return ok(code);
  };
  const inside: State = (code) => {
    if (code === null || code === OPEN) return nok(code);
    if (LINE_ENDS.includes(code)) consumeAs('lineEnding', code);
    else effects.consume(code);
    return code === CLOSE ? expect(CLOSE, done) : inside;
  };
  return (code) => {
    if (code !== OPEN) return nok(code);
    effects.enter('mention');
    effects.consume(code);
    return expect(OPEN, inside);
  };
};

/** Before a mention, `!` is just the end of a sentence, and starts no picture. */
const tokenizeExclamation: Tokenizer = (effects, ok, nok) => (code) => {
  effects.enter('data');
  effects.consume(code);
  effects.exit('data');
  return effects.check({ tokenize: tokenizeMention, partial: true }, ok, nok);
};

const mentionsInTree: TreeExtension = {
  enter: {
    mention(token) {
      this.enter({ type: 'mention', value: this.sliceSerialize(token).slice(2, -2) }, token);
    },
  },
  exit: {
    mention(token) {
      this.exit(token);
    },
  },
};

const parsers = new Map<Flavour, (text: string) => RootContent[]>();

function makeParser(flavour: Flavour): (text: string) => RootContent[] {
  const { unified, remarkParse, extensions, treeExtensions } = loadRemark();
  const syntax: Extension = {
    text: {
      [OPEN]: { name: 'mention', tokenize: tokenizeMention },
      [EXCLAMATION]: { tokenize: tokenizeExclamation },
    },
    disable: { null: flavour === 'line' ? ['htmlFlow', ...BLOCKS.split(' ')] : ['htmlFlow'] },
  };
  const processor = unified()
    .use(remarkParse)
    .data('micromarkExtensions', [syntax, ...extensions])
    .data('fromMarkdownExtensions', [mentionsInTree, ...treeExtensions]);
  return (text) => processor.parse(text).children;
}

export function parseAnyMarkdown(text: string, flavour: Flavour): RootContent[] {
  const parse = parsers.get(flavour) ?? makeParser(flavour);
  parsers.set(flavour, parse);
  return parse(text);
}
