import { useRef } from 'preact/hooks';
import { Tool } from '../parts.js';

/** More than any game has, so that a wrong file cannot swamp the page. */
const MOST_MOVES = 2000;

/** Opens the file that a playtester exported. The table says so if a line is not a legal move. */
export function OpenMoves({ onMoves }: { onMoves(moves: string[]): void }) {
  const picker = useRef<HTMLInputElement>(null);
  const open = async (input: HTMLInputElement) => {
    const text = await input.files?.[0]?.text();
    // So that the same file can be picked again.
    input.value = '';
    if (text === undefined) return;
    const lines = text.split(/[\r\n]/).map((line) => line.trim());
    onMoves(lines.filter((line) => line !== '' && !line.startsWith('#')).slice(0, MOST_MOVES));
  };
  return (
    <>
      <Tool icon="upload" label="Open a file of moves" onClick={() => picker.current?.click()} />
      <input
        type="file"
        accept=".txt,.moves"
        hidden
        ref={picker}
        onChange={(event) => open(event.currentTarget)}
      />
    </>
  );
}
