// Printing in a worker of the browser, with Typst's web compiler and no font but our own.
import type { TypstCompiler, TypstCompileWorld } from '@myriaddreamin/typst-ts-web-compiler';
import type { Failure, Manuscript, PrintHost, Typeset } from '../../output/print/host.js';
import { rasteriserFrom } from '../rasteriser.js';

/** The compiler's numbers for a paged document, a PDF, and diagnostics as objects. */
const [PAGED, PDF, IN_FULL] = [0, 1, 3];

interface Said {
  severity: string;
  message: string;
  path: string;
  /** Such as `3:0-3:7`, counted from 0. */
  range: string;
}

export type OnBytes = (done: number, total: number) => void;

/** A file of the studio. */
export async function fetchOwn(path: string, onBytes?: OnBytes): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await new Response(await streamOf(path, onBytes)).arrayBuffer());
}

/** `onBytes` follows the fetching of the compiler, which is most of the wait the first time. */
export function browserPrintHost(onBytes: OnBytes): PrintHost {
  let typst: ReturnType<typeof loadTypst> | undefined;
  let last: { fonts: Uint8Array[]; compiler: TypstCompiler } | undefined;
  return {
    kitFile: (path) => fetchOwn(`print/${path}`),
    rasterise: rasteriserFrom(() => fetchOwn('print/pdfium.wasm')),
    async typeset(manuscript) {
      typst ??= loadTypst(onBytes);
      if (last?.fonts !== manuscript.fonts) {
        const builder = new (await typst).TypstCompilerBuilder();
        builder.set_dummy_access_model();
        for (const font of manuscript.fonts) await builder.add_raw_font(font);
        last?.compiler.free();
        last = { fonts: manuscript.fonts, compiler: await builder.build() };
      }
      return typeset(last.compiler, manuscript);
    },
  };
}

async function streamOf(path: string, onBytes?: OnBytes): Promise<ReadableStream<Uint8Array<ArrayBuffer>>> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok || !response.body)
    throw new Error(
      'This needs a part of the studio that could not be fetched. Try again when you are online.',
    );
  const total = Number(response.headers.get('Content-Length'));
  let done = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      done += chunk.length;
      onBytes?.(done, total);
      next.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter);
}

async function loadTypst(onBytes: OnBytes) {
  const unpacked = (await streamOf('downloads/typst.bin', onBytes)).pipeThrough(
    new DecompressionStream('gzip'),
  );
  const typst = await import('@myriaddreamin/typst-ts-web-compiler');
  await typst.default({ module_or_path: await new Response(unpacked).arrayBuffer() });
  return typst;
}

function typeset(compiler: TypstCompiler, { main, files }: Manuscript): Typeset {
  compiler.reset();
  compiler.reset_shadow();
  for (const [path, bytes] of files) compiler.map_shadow(`/${path}`, bytes);
  const world = compiler.snapshot('/', `/${main}`);
  try {
    const compiled = world.compile(PAGED, IN_FULL);
    if (compiled.hasError) return failureOf(compiled.diagnostics);
    return { notes: JSON.parse(world.query(PAGED, '<note>', 'value')), ...pdfOf(world) };
  } finally {
    world.free();
  }
}

function pdfOf(world: TypstCompileWorld): { pdf: Uint8Array } | Failure {
  try {
    const { result, diagnostics } = world.get_artifact(PDF, IN_FULL);
    return result ? { pdf: result } : failureOf(diagnostics);
  } catch (error) {
    return { failure: String(error) };
  }
}

function failureOf(said: Said[] = []): Failure {
  const errors = said.filter(({ severity }) => severity !== 'warning');
  const trace = errors.map(({ path, range }) => {
    const [line = 0, column = 0] = range.split(/[:-]/).map(Number);
    return { path: path.replace(/^\//, ''), line: line + 1, column: column + 1 };
  });
  return {
    failure: errors.flatMap(({ severity, message }) => (severity === 'error' ? message : [])).join('; '),
    trace,
  };
}
