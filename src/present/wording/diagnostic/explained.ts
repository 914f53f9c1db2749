import { code } from '../../../base/prose.js';

/** By the shape of a rule's code, or else by its tool: the command or page that shows how to satisfy it. */
const BY_CODE: readonly (readonly [RegExp, string])[] = [
  [/^clippy::(\w+)$/, 'cargo clippy --explain $1'],
  [/^(SC\d{4})$/, 'https://www.shellcheck.net/wiki/$1'],
  [/^(DL\d{4})$/, 'https://github.com/hadolint/hadolint/wiki/$1'],
  [/^@typescript-eslint\/([\w-]+)$/, 'https://typescript-eslint.io/rules/$1'],
];
const BY_TOOL: Partial<Record<string, readonly [RegExp, string]>> = {
  rustc: [/^(E\d{4})$/, 'rustc --explain $1'],
  ruff: [/^([A-Z]+\d+)$/, 'ruff rule $1'],
  pylint: [/^([\w-]+)$/, 'pylint --help-msg=$1'],
  eslint: [/^([a-z-]+)$/, 'https://eslint.org/docs/latest/rules/$1'],
  rubocop: [/^(\w+\/\w+)$/, 'rubocop --show-docs-url $1'],
  biome: [/^lint\/\w+\/(\w+)$/, 'biome explain $1'],
};

/** The next step for a diagnostic whose message implies no edit. */
export function whereExplained(id: string, tool: string): string | undefined {
  const [shape, template = ''] = [...BY_CODE, BY_TOOL[tool]].find((each) => each?.[0].test(id)) ?? [];
  if (!shape) return undefined;
  const target = id.replace(shape, template);
  return `${target.startsWith('https:') ? `See ${target}` : `Run ${code(target)}`} for examples of how to mend ${code(id)}.`;
}
