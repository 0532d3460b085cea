import { CASE_ENTRIES } from './source-case.js';
import { FILE_ENTRIES } from './source-files.js';
import { MARKDOWN_ENTRIES } from './source-markdown.js';
import { TRANSLATION_ENTRIES } from './source-translation.js';
import { YAML_ENTRIES } from './source-yaml.js';

export const SOURCE_ENTRIES = {
  ...FILE_ENTRIES,
  ...YAML_ENTRIES,
  ...MARKDOWN_ENTRIES,
  ...CASE_ENTRIES,
  ...TRANSLATION_ENTRIES,
};
