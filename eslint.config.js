import js from '@eslint/js';
import regexp from 'eslint-plugin-regexp';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Each layer, and the layers that it may import. */
const LAYERS = {
  base: [],
  schema: [],
  model: ['base', 'schema'],
  redact: ['base', 'schema'],
  meaning: ['base', 'schema', 'model'],
  readers: ['base', 'schema', 'model'],
  rank: ['base', 'schema', 'model', 'meaning', 'readers'],
  sources: ['base', 'schema', 'model', 'redact', 'readers', 'rank'],
  enrich: ['base', 'schema', 'model', 'redact'],
  history: ['base', 'schema', 'model', 'redact', 'rank', 'sources', 'enrich'],
  present: ['base', 'schema', 'model', 'redact'],
  engine: ['base', 'schema', 'model', 'redact', 'readers', 'rank', 'sources', 'enrich', 'history', 'present'],
  adapters: ['base', 'schema', 'model', 'redact', 'rank', 'sources', 'enrich', 'history', 'present'],
};

const oneWayImports = Object.entries(LAYERS).map(([layer, allowed]) => {
  const others = [...Object.keys(LAYERS), 'apps'].filter((name) => name !== layer && !allowed.includes(name));
  const pattern = {
    regex: `^(\\.\\./)+(${others.join('|')})/`,
    message: 'Imports run one way: see docs/architecture.md.',
  };
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] } };
});

const ONLY_LITERALS = {
  selector: '[callee.name="RegExp"]',
  message: 'Write a regex literal, which the linearity rules can check.',
};

/** In a pattern's source: a parenthesis that is neither escaped nor in a class, and that captures. */
const OPENING = String.raw`(?<!(?<!\\)\\|(?<!\\)\[[^\]]*)\(`;
const UNNAMED_GROUP = String.raw`${OPENING}(?!\?)`;
const GROUP = String.raw`${OPENING}(?!\?(?!<\w))`;

export default defineConfig(
  globalIgnores(['dist/', '.cache/', 'coverage/', '__tests__/fixtures/', 'examples/shop/']),
  js.configs.recommended,
  { files: ['__tests__/**/*.ts'], extends: [tseslint.configs.recommended] },
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }] },
  },
  {
    // Logs are hostile text, so every pattern must run in linear time, and be a literal that these rules can check.
    files: ['src/**/*.ts'],
    plugins: { regexp },
    rules: {
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': ['error', { report: 'potential', ignorePartial: false }],
      // Terminal escapes are part of the input.
      'no-control-regex': 'off',
      'no-restricted-syntax': ['error', ONLY_LITERALS],
    },
  },
  {
    files: ['src/readers/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ONLY_LITERALS,
        {
          selector: `Literal[regex.pattern=/^(?=.*${UNNAMED_GROUP})(?:.*${GROUP}){2}/]`,
          message: 'Name each group of a pattern that has several.',
        },
      ],
    },
  },
  oneWayImports,
);
