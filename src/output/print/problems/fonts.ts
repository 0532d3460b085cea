// Where the fonts of a look will not print as the designer expects.
import { type Diagnostic, diagnostic } from '../../../diagnostics/diagnostic.js';
import type { Case } from '../../../model/bundle.js';
import { dressOf } from '../../../model/look.js';
import { type Fonts, isVariable, type Role } from '../fonts.js';
import type { Order } from '../order.js';
import { listCharacters, textIn } from './glyphs.js';

type Shortfall = { path: string[]; message: string; hint: string };

export function fontProblems({ model, origins }: Order, fonts: Fonts): Diagnostic[] {
  const shortfalls = [
    ...variableFonts(model, fonts),
    ...missingFaces(model, fonts),
    ...missingLetters(model, fonts),
  ];
  return shortfalls.map(({ path, message, hint }) =>
    diagnostic('limited-font', origins.case(...path), message, { hint, case: model.id }),
  );
}

function variableFonts({ look }: Case, fonts: Fonts): Shortfall[] {
  const roles = Object.keys(look?.fonts ?? {}) as Role[];
  const groups = [
    ...roles.map((role) => ({ path: ['look', 'fonts', role], faces: fonts.facesFor(role) })),
    { path: ['title'], faces: fonts.extra },
  ];
  return groups.flatMap(({ path, faces }) =>
    [...new Set(faces.filter(isVariable).map(({ familyName }) => familyName))].map((name) => ({
      path,
      message: `"${name}" is a variable font, which prints in one weight only, with no bold.`,
      hint: 'Use its files for single weights instead: a download often has them in a folder "static".',
    })),
  );
}

function missingFaces({ look, intro, cards }: Case, fonts: Fonts): Shortfall[] {
  const files = look?.fonts?.text;
  if (!files || fonts.facesFor('text').some(isVariable)) return [];
  const written = JSON.stringify([intro, cards.map(({ text }) => text)]);
  const lacksBold = written.includes('"type":"strong"') && !files.some(({ weight }) => weight >= 600);
  const lacksItalic = written.includes('"type":"emphasis"') && !files.some(({ italic }) => italic);
  const lacking = [...(lacksBold ? ['bold'] : []), ...(lacksItalic ? ['italic'] : [])].join(' or ');
  if (lacking === '') return [];
  const message = `The font for text has no ${lacking} face, so words that you set in ${lacking} print like the rest.`;
  return [
    {
      path: ['look', 'fonts', 'text'],
      message,
      hint: 'List all its files under "text", or give their folder.',
    },
  ];
}

/** The classic theme's own font is the one that stands in, so nothing is said of it. */
function missingLetters(kase: Case, fonts: Fonts): Shortfall[] {
  const { look, cards } = kase;
  const texts = {
    title: textIn([kase.title, cards.map(({ title }) => title)]),
    text: textIn([kase.intro, cards.map(({ text }) => text)]),
  };
  return (['title', 'text'] as const).flatMap((role) => {
    const isOwn = look?.fonts?.[role] !== undefined;
    const letters = isOwn || dressOf(kase).theme !== 'classic' ? fonts.borrowedFor(role, texts[role]) : [];
    if (letters.length === 0) return [];
    const message = `The ${role} font lacks ${listCharacters(letters)}, so another font stands in.`;
    const path = isOwn ? ['look', 'fonts', role] : ['look', 'theme'];
    return { path, message, hint: `Name a font that has them under "fonts", as "${role}".` };
  });
}
