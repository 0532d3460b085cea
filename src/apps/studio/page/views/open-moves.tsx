import { FileText } from '../../../../edit/file-text.js';
import { Icon } from '../../../player/parts/icon.js';

/** Far more than any game takes, so that a wrong file cannot swamp the page. */
const MOST_BYTES = 500_000;

export interface MovesFile {
  name: string;
  /** Empty for a file that is too large to be one of moves. */
  text: string;
}

interface OpenMovesProps {
  label: string;
  multiple?: boolean;
  onFiles(files: MovesFile[]): void;
}

/** Opens the files that playtesters exported. */
export function OpenMoves({ label, multiple, onFiles }: OpenMovesProps) {
  const read = async (file: File) => ({
    name: file.name,
    text: file.size > MOST_BYTES ? '' : new FileText(new Uint8Array(await file.arrayBuffer())).text,
  });
  const open = async (input: HTMLInputElement) => {
    const files = await Promise.all([...(input.files ?? [])].map(read));
    // So that the same file can be picked again.
    input.value = '';
    if (files.length > 0) onFiles(files);
  };
  return (
    <label class="file-button">
      <Icon name="upload" /> {label}
      <input
        type="file"
        accept=".txt,.moves,.json"
        multiple={multiple}
        onChange={(event) => open(event.currentTarget)}
      />
    </label>
  );
}
