import type { CompiledCase } from '../../../compile/compiled.js';
import { type Diagnostic, diagnostic } from '../../../diagnostics/diagnostic.js';
import { type LabyrinthLayout, layOutLabyrinth } from '../../../labyrinth/layout/layout.js';
import type { Labyrinth } from '../../../model/bundle.js';
import type { Size } from '../options.js';
import { LEAST_CELL, SHEET_MARGIN } from '../sheets/boards.js';

/** For the title above the drawing and the key below it. */
const HEAD_AND_FOOT = 32;
/** A junction takes a square of at least this many cells a side. */
const LEAST_PITCH = 4;

/** Undefined if its letters would be too small to read on this paper. */
export function layoutThatFits(labyrinth: Labyrinth, paper: Size): LabyrinthLayout | undefined {
  const columns = (paper.width - 2 * SHEET_MARGIN) / LEAST_CELL;
  const rows = (paper.height - 2 * SHEET_MARGIN - HEAD_AND_FOOT) / LEAST_CELL;
  if (labyrinth.junctions.length * LEAST_PITCH ** 2 > columns * rows) return undefined;
  try {
    const layout = layOutLabyrinth(labyrinth);
    return layout.width <= columns && layout.height <= rows ? layout : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

export function labyrinthTooLarge({ model, origins }: CompiledCase): Diagnostic {
  const junctions = model.accusation?.labyrinth.junctions.length;
  const message = `The labyrinth, with its ${junctions} junctions, is too tangled to be followed on one sheet.`;
  const hint = 'Take out junctions or branches that nobody walks.';
  return diagnostic('labyrinth-too-large', origins.case('accusation', 'labyrinth'), message, {
    hint,
    case: model.id,
  });
}
