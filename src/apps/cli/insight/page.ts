import { forOneLine } from '../../../diagnostics/render/escape.js';
import { colours } from '../../../diagnostics/render/text.js';
import { displayWidth } from '../../../diagnostics/render/width.js';
import { aligned } from '../columns.js';
import { usesColour } from '../terminal.js';

const WIDEST = 100;

/** Headed sections of text for a terminal. Whatever goes in is escaped. */
export class Page {
  private readonly lines: string[] = [];
  private readonly bold = colours(usesColour()).bold;
  private readonly width = Math.min(WIDEST, process.stdout.columns || WIDEST);

  title(text: string): void {
    this.lines.push(this.bold(forOneLine(text)));
  }

  heading(text: string): void {
    if (this.lines.length > 0) this.lines.push('');
    this.title(text);
  }

  /** Breaks at spaces, and indents the lines after the first a little more. */
  line(text: string, indent = 2): void {
    const [first = '', ...words] = forOneLine(text).split(' ');
    let line = ' '.repeat(indent) + first;
    for (const word of words) {
      const fits = displayWidth(`${line} ${word}`) <= this.width;
      if (!fits) this.lines.push(line);
      line = fits ? `${line} ${word}` : ' '.repeat(indent + 2) + word;
    }
    this.lines.push(line);
  }

  table(sides: string, rows: string[][]): void {
    const cells = rows.map((row) => row.map(forOneLine));
    this.lines.push(...aligned(cells, sides).map((line) => `  ${line}`.trimEnd()));
  }

  print(): void {
    process.stdout.write(`${this.lines.join('\n')}\n`);
  }
}
