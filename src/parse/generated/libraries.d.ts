// The build writes libraries.js beside this file (scripts/build/1-validators-libraries.mjs).
// Each function runs its library's start-up code on the first call, and not before.

export function loadYaml(): Pick<
  typeof import('yaml'),
  'parseDocument' | 'visit' | 'isAlias' | 'isMap' | 'isScalar'
>;

export function loadRemark(): {
  unified: typeof import('unified').unified;
  remarkParse: typeof import('remark-parse').default;
  extensions: import('micromark-util-types').Extension[];
  treeExtensions: import('mdast-util-from-markdown').Extension[];
};
