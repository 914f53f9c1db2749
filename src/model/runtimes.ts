import type { Runtime } from './remedy.js';

/** Each runtime's name in prose, and the input of the set-up action that chooses its version. */
export const RUNTIMES: Readonly<Record<Runtime, { title: string; input: string }>> = {
  node: { title: 'Node.js', input: 'node-version' },
  java: { title: 'Java', input: 'java-version' },
  python: { title: 'Python', input: 'python-version' },
  go: { title: 'Go', input: 'go-version' },
  ruby: { title: 'Ruby', input: 'ruby-version' },
  php: { title: 'PHP', input: 'php-version' },
  dotnet: { title: '.NET', input: 'dotnet-version' },
  rust: { title: 'Rust', input: 'toolchain' },
};

export function isRuntime(name: string): name is Runtime {
  return Object.hasOwn(RUNTIMES, name);
}
