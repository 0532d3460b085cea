// Writes a bundle's index.d.ts. It imports nothing, so it works in an app without Casewright installed.
import type { StatementStructures, TypeAliasDeclarationStructure } from 'ts-morph';
import { safeJson } from '../../diagnostics/render/escape.js';
import cardSource from '../../model/bundle/card.ts?raw';
import caseSource from '../../model/bundle/case.ts?raw';
import lookSource from '../../model/bundle/look.ts?raw';
import rulesSource from '../../model/bundle/rules.ts?raw';
import textSource from '../../model/bundle/text.ts?raw';
import valuesSource from '../../model/bundle/values.ts?raw';
import type { Bundle, Case } from '../../model/bundle.js';
import { personsOf } from '../../model/cards.js';
import { typeOfAll } from './data-type.js';

type TsMorph = typeof import('ts-morph');

const ID_TYPES = {
  CardId: 'card',
  FactId: 'fact',
  LocationId: 'location',
  District: 'district',
  PersonId: 'person',
} as const;

export async function declarationsOf(bundle: Bundle): Promise<string> {
  // It takes half a second to load, which nothing else should pay for.
  // It is CommonJS, so a browser's copy has only the default export.
  const { default: morph } = await import('ts-morph');
  const project = new morph.Project({
    useInMemoryFileSystem: true,
    skipLoadingLibFiles: true,
    manipulationSettings: { indentationText: morph.IndentationText.TwoSpaces },
  });
  const statements = [...idTypes(morph, bundle), ...bundleTypes(morph, bundle)];
  return `${project.createSourceFile('index.d.ts', { statements }).getFullText()}\n${modelTypes()}`;
}

/** The model's files as one, without their notes and imports, and with the same line ends in every checkout. */
function modelTypes(): string {
  const sources = [valuesSource, textSource, lookSource, rulesSource, cardSource, caseSource];
  const bodies = sources.map((source) =>
    source.replaceAll('\r\n', '\n').replace(/^(\/\/.*\n|import type [^;]*;\n|\n)+/, ''),
  );
  return bodies.join('\n');
}

function idTypes({ StructureKind }: TsMorph, bundle: Bundle): StatementStructures[] {
  const alias = (name: string, type: string, about: string): TypeAliasDeclarationStructure => ({
    kind: StructureKind.TypeAlias,
    isExported: true,
    name,
    type,
    docs: [about],
  });
  const typeParameters = [{ name: 'C', constraint: 'CaseId', default: 'CaseId' }];
  return [
    {
      kind: StructureKind.Interface,
      isExported: true,
      name: 'IdsByCase',
      leadingTrivia: '// Written by `casewright build`, which replaces it each time.\n\n',
      docs: ['The names in each case of this bundle.'],
      properties: bundle.cases.map((kase) => ({ name: safeJson(kase.id), type: idsOf(kase) })),
    },
    alias('CaseId', 'keyof IdsByCase', 'The id of a case in this bundle.'),
    ...Object.entries(ID_TYPES).map(([name, key]) => ({
      ...alias(name, `IdsByCase[C]["${key}"]`, `A ${key} of the case \`C\`, or of any case.`),
      typeParameters,
    })),
    {
      ...alias('CaseOf', '{ [Id in C]: Case<IdsByCase[Id]> }[C]', 'The case `C`, with its own ids.'),
      typeParameters,
    },
  ];
}

function bundleTypes(
  { StructureKind, VariableDeclarationKind }: TsMorph,
  bundle: Bundle,
): StatementStructures[] {
  const cases = bundle.cases.map(({ id }) => `CaseOf<${safeJson(id)}>`);
  return [
    {
      kind: StructureKind.Interface,
      isExported: true,
      name: 'ThisBundle',
      extends: ['Bundle<CaseOf>'],
      properties: [
        { name: 'id', type: safeJson(bundle.id) },
        { name: 'cases', type: `[${cases.join(', ')}]` },
        ...(bundle.data === undefined ? [] : [{ name: 'data', type: typeOfAll([bundle.data]) }]),
      ],
    },
    {
      kind: StructureKind.VariableStatement,
      isExported: true,
      hasDeclareKeyword: true,
      declarationKind: VariableDeclarationKind.Const,
      declarations: [{ name: 'bundle', type: 'ThisBundle' }],
    },
    { kind: StructureKind.ExportAssignment, isExportEquals: false, expression: 'bundle' },
  ];
}

function idsOf(kase: Case): string {
  const districts = [
    ...kase.board.flatMap((side) => side.districts),
    ...kase.locations.flatMap(({ district }) => district ?? []),
  ];
  const names = {
    case: [kase.id],
    card: [...kase.earlierPersons, ...kase.cards].map(({ id }) => id),
    fact: kase.facts.map(({ id }) => id),
    location: kase.locations.map(({ id }) => id),
    district: districts,
    person: personsOf(kase).map(({ id }) => id),
  };
  const members = Object.entries(names).map(([key, values]) => `  ${key}:${unionOf(values)};\n`);
  const data = { cardData: [...kase.earlierPersons, ...kase.cards], caseData: [kase] };
  for (const [key, owners] of Object.entries(data)) {
    const values = owners.map((owner) => owner.data).filter((value) => value !== undefined);
    members.push(`  ${key}: ${typeOfAll(values)};\n`);
  }
  return `{\n${members.join('')}}`;
}

/** One literal a line, so that a new card is one line of a diff. */
function unionOf(values: string[]): string {
  const literals = [...new Set(values)].map((value) => safeJson(value));
  if (literals.length <= 1) return ` ${literals[0] ?? 'never'}`;
  return literals.map((literal) => `\n    | ${literal}`).join('');
}
