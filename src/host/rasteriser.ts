// PDFium as WebAssembly, which runs alike in Node and in a browser.
import type { PrintHost } from '../output/print/host.js';

/** `readWasm` gives dist/print/pdfium.wasm. Nothing is loaded until the first page is drawn. */
export function rasteriserFrom(readWasm: () => Promise<Uint8Array>): PrintHost['rasterise'] {
  let library: ReturnType<typeof load> | undefined;
  return async function* rasterise(pdf, sizes, ground = 'white') {
    library ??= load(readWasm);
    const document = await (await library).loadDocument(pdf);
    try {
      for (const [index, size] of sizes.entries()) {
        const options = { ...size, scale: 1, render: 'bitmap', transparent: ground === 'clear' } as const;
        yield await document.getPage(index).render(options);
      }
    } finally {
      document.destroy();
    }
  };
}

async function load(readWasm: () => Promise<Uint8Array>) {
  const { PDFiumLibrary } = await import('@hyzyla/pdfium');
  return PDFiumLibrary.init({ wasmBinary: new Uint8Array(await readWasm()).buffer });
}
