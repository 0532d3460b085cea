import { expect, test } from 'vitest';
import { lineToHtml, textToHtml } from '../../src/runtime/index.js';
import { card, compileCase } from '../support/sources.js';

test.each([
  ['*a* **b** ~~c~~ `<d>`', '<p><em>a</em> <strong>b</strong> <s>c</s> <code>&#60;d&#62;</code></p>'],
  [
    '> 3. [[Hall]]',
    '<blockquote><ol start="3"><li><p><span class="mention card" data-number="1.1">1.1</span></p></li></ol></blockquote>',
  ],
  [
    '| a |\n| --: |\n| b |',
    '<table><thead><tr><th align="right">a</th></tr></thead><tbody><tr><td align="right">b</td></tr></tbody></table>',
  ],
  ['[a](https://example.org/?b&c)', '<p><a href="https://example.org/?b&#38;c" rel="noreferrer">a</a></p>'],
])('%j', (markdown, html) => {
  expect(textToHtml(compileCase({ 'cards.md': card('Hall', 'deck: 1', markdown) }).cards[0].text)).toBe(html);
});

test('a picture gets its address and size', () => {
  const line = [{ type: 'image', src: 'assets/a.png', alt: 'A "map"' }];
  expect(lineToHtml(line)).toBe('<img src="assets/a.png" alt="A &#34;map&#34;">');
  expect(lineToHtml(line, { 'assets/a.png': { url: '/a.png', width: 4, height: 3 } })).toMatch(
    /src="\/a.png".* width="4" height="3">/,
  );
});

test('text stays text, and a link that is not to the web keeps only its words', () => {
  const line = [{ type: 'link', url: 'javascript:go()', children: ['<script>'] }];
  expect(lineToHtml(line)).toBe('&#60;script&#62;');
});
