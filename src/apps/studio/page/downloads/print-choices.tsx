import { DPI, INCH, type Layout, type PrintOptions } from '../../../../output/print/options.js';

type Choices = Pick<PrintOptions, 'layout' | 'paper' | 'lowInk' | 'largeCards'>;

const LAYOUTS: [Layout, string][] = [
  ['long-edge', 'Both sides, long edge'],
  ['short-edge', 'Both sides, short edge'],
  ['fold', 'One side, to fold and glue'],
  ['shop', 'For a print shop'],
  ['script', 'A script, to proofread'],
];

/** With the bleed that each asks for. The first is the usual one. */
const PRINTERS = new Map([
  ['The Game Crafter', undefined],
  ['MakePlayingCards', (36 / DPI) * INCH],
]);

export function usualPrintOptions(): Choices {
  const usesLetter = /-(?:US|CA|MX)$/.test(navigator.language);
  return { layout: 'long-edge', paper: usesLetter ? 'letter' : 'a4', lowInk: false, largeCards: false };
}

export function PrintChoices({ options, onChange }: { options: Choices; onChange(options: Choices): void }) {
  const set = (changes: Partial<Choices>) => onChange({ ...options, ...changes });
  return (
    <>
      <select
        aria-label="Layout"
        value={options.layout}
        onChange={(event) => set({ layout: event.currentTarget.value as Layout })}
      >
        {LAYOUTS.map(([layout, label]) => (
          <option value={layout}>{label}</option>
        ))}
      </select>
      <select
        aria-label="Paper"
        value={options.paper}
        onChange={(event) => set({ paper: event.currentTarget.value as Choices['paper'] })}
      >
        <option value="a4">A4</option>
        <option value="letter">Letter</option>
      </select>
      <label class="buttons">
        <input type="checkbox" checked={options.lowInk} onChange={() => set({ lowInk: !options.lowInk })} />
        Spare ink
      </label>
      <label class="buttons">
        <input
          type="checkbox"
          checked={options.largeCards}
          onChange={() => set({ largeCards: !options.largeCards })}
        />
        Large cards
      </label>
    </>
  );
}

export function PrinterChoice({ onChange }: { onChange(bleed: number | undefined): void }) {
  return (
    <select aria-label="Printer" onChange={(event) => onChange(PRINTERS.get(event.currentTarget.value))}>
      {[...PRINTERS.keys()].map((name) => (
        <option>{name}</option>
      ))}
    </select>
  );
}
