import { stringify } from 'yaml';

/** The files of a case. Each card is titled with its id, and may give its text as `says`. */
export function caseFiles(id, settings, cards) {
  const sections = Object.entries(cards).map(
    ([title, { says = '', ...keys }]) => `## ${title}\n\n\`\`\`yaml\n${stringify(keys)}\`\`\`\n\n${says}\n`,
  );
  return {
    'case.yaml': stringify({ format: 1, id, title: id, ...settings }),
    'cards.md': sections.join('\n'),
  };
}

/** `cases` holds the settings and the cards of each, by id. */
export function packFiles(id, settings, cases) {
  const files = Object.entries(cases).flatMap(([name, parts]) =>
    Object.entries(caseFiles(name, ...parts)).map(([path, text]) => [`${name}/${path}`, text]),
  );
  const pack = stringify({ format: 1, id, title: id, cases: Object.keys(cases), ...settings });
  return { 'pack.yaml': pack, ...Object.fromEntries(files) };
}
