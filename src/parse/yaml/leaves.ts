// Cuts YAML that does not parse into its values, by indentation alone.

const LINE = /^( *(?:-(?: +|$))*)(?:("[^"]*"|'[^']*'|[^\s"'[{#][^{]{0,200}?):(?:[ \t]+|$))?(.*)$/s;

/** A value with the lines that continue it, or a line that is no part of any. */
export interface Leaf {
  key: string | undefined;
  start: number;
  end: number;
  /** Lines indented further than this continue it. */
  indent: number;
  stray: boolean;
}

export function leavesOf(text: string): Leaf[] {
  const leaves: Leaf[] = [];
  let open: Leaf | undefined;
  let waiting: { key: string | undefined; indent: number } | undefined;
  let next = 0;
  for (const line of text.split('\n')) {
    const end = next + line.length;
    next = end + 1;
    const indent = line.search(/\S/);
    if (indent < 0 || line[indent] === '#' || /^(?:---|\.\.\.|%.*)$/.test(line)) continue;
    const [, lead = '', key, value = ''] = LINE.exec(line) ?? [];
    const keyless = key === undefined && !lead.includes('-');
    if (open && (indent > open.indent || /^ *[\]}]/.test(line) || (keyless && runsOn(open, text)))) {
      open.end = end;
      continue;
    }
    const own = { key, indent: key === undefined ? Math.max(indent, lead.lastIndexOf('-')) : lead.length };
    const owner = keyless && waiting && indent > waiting.indent ? waiting : own;
    const isEmpty = value === '' || value.startsWith('#');
    waiting = isEmpty ? own : undefined;
    open = isEmpty
      ? undefined
      : { ...owner, start: end - value.length, end, stray: keyless && owner === own };
    if (open) leaves.push(open);
  }
  return leaves;
}

/** Whether lines without a key belong to a leaf, however they are indented: it has an error in any case. */
function runsOn(leaf: Leaf, text: string): boolean {
  return leaf.stray || /^(?:[|>][-+\d]*\n|"[^"\n]*\n|'[^'\n]*\n)/.test(text.slice(leaf.start, leaf.end + 1));
}
