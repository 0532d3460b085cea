// Makes what the command line's `print`, `site` and `build` make, from the files that the page holds.
import { checkCompiled } from '../../../check/check.js';
import { CompileCache, compile } from '../../../compile/compile.js';
import type { Compiled, Sources } from '../../../compile/compiled.js';
import { sourcesFrom } from '../../../compile/load/in-memory.js';
import { type Diagnostic, hasErrors } from '../../../diagnostics/diagnostic.js';
import { browserPrintHost, fetchOwn } from '../../../host/browser/print.js';
import { zipOf } from '../../../host/browser/zip.js';
import { type Contents, contentsOf } from '../../../output/bundle/contents.js';
import { packageFiles } from '../../../output/bundle/package.js';
import type { PrintOptions } from '../../../output/print/options.js';
import { siteFiles, themeFiles } from '../../../output/site/site.js';
import type { Content } from '../../../workspace/recording.js';

export interface Progress {
  doing: string;
  done?: number;
  total?: number;
}

export interface Manuscripts extends Pick<Sources, 'only' | 'language'> {
  files: Map<string, Content>;
  limit?: number;
}

export type Product =
  | { kind: 'site' }
  | { kind: 'bundle' }
  /** A draft is printed whatever the proof finds. */
  | { kind: 'print'; options: Partial<PrintOptions>; isDraft?: boolean };

export interface Made {
  /** Absent if there are errors. */
  zip?: Uint8Array;
  /** Those in the zip, which can also be had one by one. */
  pdfs: Map<string, Content>;
  /** The errors that stopped it, or else what printing has to say. */
  diagnostics: Diagnostic[];
  /** Only the proof stopped it, so it can be printed as a draft. */
  allowsDraft?: boolean;
}

export type Press = ReturnType<typeof pressWith>;

/** Printing is most of this worker's code, and a site needs none of it. */
const printing = () => import('../../../output/print/project.js');

export function pressWith(tell: (progress: Progress) => void) {
  const host = browserPrintHost((done, total) => tell({ doing: 'Fetching the typesetter', done, total }));
  const cache = new CompileCache();
  let previews: Promise<unknown> = Promise.resolve();

  function compiled({ files, only, language }: Manuscripts) {
    const sources = { ...sourcesFrom(Object.fromEntries(files)), only, language };
    return { sources, compiled: compile(sources, cache) };
  }

  async function filesOf(product: Product, sources: Sources, compiled: Compiled, limit: number | undefined) {
    const contents = contentsOf(compiled, sources.only);
    if (!contents) return { diagnostics: errorsIn(compiled.diagnostics) };
    // A draft can be playtested before it can be solved.
    if (product.kind === 'site') return { files: await site(contents), diagnostics: [] };
    tell({ doing: 'Proving' });
    const { diagnostics, summaries } = checkCompiled(compiled, { limit });
    const isPrint = product.kind === 'print';
    if (hasErrors(diagnostics) && !(isPrint && product.isDraft))
      return { diagnostics: errorsIn(diagnostics), allowsDraft: isPrint };
    tell({ doing: product.kind === 'bundle' ? 'Writing the bundle' : 'Setting the cards' });
    if (product.kind === 'bundle') return { files: await packageFiles(contents, summaries), diagnostics: [] };
    return (await printing()).printProject(host, compiled, {
      sources,
      summaries,
      options: product.options,
      onProgress: ({ phase, done, total }) => tell({ doing: `Making the ${phase}`, done, total }),
    });
  }

  return {
    async make({ product, ...manuscripts }: Manuscripts & { product: Product }): Promise<Made> {
      const { sources, compiled: project } = compiled(manuscripts);
      const { files = new Map<string, Content>(), ...said } = await filesOf(
        product,
        sources,
        project,
        manuscripts.limit,
      );
      const pdfs = new Map([...files].filter(([path]) => path.endsWith('.pdf')));
      return { zip: files.size > 0 ? zipOf(files) : undefined, pdfs, ...said };
    },

    /** The two sides as PNGs. They are drawn in turn, and those that typing has outdated not at all. */
    preview(
      { caseId, cardId, ...manuscripts }: Manuscripts & { caseId: string; cardId: string },
      signal: AbortSignal,
    ) {
      const draw = async () => {
        signal.throwIfAborted();
        const { sources, compiled: project } = compiled(manuscripts);
        const drawn = await (await printing()).cardPreview(host, project, { sources, caseId, cardId });
        const sides = drawn.visible && drawn.hidden && [drawn.visible, drawn.hidden];
        return { sides, diagnostics: drawn.diagnostics };
      };
      const result = previews.then(draw, draw);
      previews = result;
      return result;
    },
  };
}

async function site({ bundle, assets }: Contents): Promise<Map<string, Content>> {
  const { cases, translations } = bundle;
  const { id, title } = cases.length > 1 ? bundle : (cases[0] ?? bundle);
  const text = async (name: string) => new TextDecoder().decode(await fetchOwn(name));
  const pictures = new Map(assets);
  for (const file of themeFiles(cases)) pictures.set(file, await fetchOwn(`print/${file}`));
  return siteFiles({
    id,
    title,
    cases,
    translations,
    pictures,
    script: await text('site.js'),
    style: await text('site.css'),
  });
}

function errorsIn(diagnostics: Diagnostic[]): Diagnostic[] {
  return diagnostics.filter(({ severity }) => severity === 'error');
}
