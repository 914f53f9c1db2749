import type { JobFacts } from '../../model/log.js';
import { peek } from './clean.js';

const MAX_ENTRIES = 5000;

interface FactRule {
  /** Runs on raw text, many lines at once. */
  pattern: RegExp;
  note(facts: JobFacts, first: string, second: string): void;
}

const TOOL_CACHE_NAMES: Record<string, string> = {
  python: 'python',
  pypy: 'python',
  node: 'node',
  go: 'go',
  ruby: 'ruby',
};

function set(map: Map<string, string>, key: string, value: string): void {
  if (map.size < MAX_ENTRIES) map.set(key, value);
}

function runtime(name: string): FactRule['note'] {
  return (facts, version) => {
    facts.runtimes.set(name, version);
  };
}

function installed(facts: JobFacts, name: string, version: string): void {
  set(facts.packages, name, version);
}

const RULES: readonly FactRule[] = [
  {
    pattern: /Working directory is '([^'\n]{1,300})'/g,
    note(facts, directory) {
      const workspace = peek(directory).replaceAll('\\', '/');
      if (facts.workspaces.length < 10 && !facts.workspaces.includes(workspace)) facts.workspaces.push(workspace);
      facts.os ??= /^[A-Z]:/.test(workspace) ? 'Windows' : workspace.startsWith('/Users/') ? 'macOS' : 'Linux';
    },
  },
  {
    pattern: /Job defined at: [\w.-]{1,100}\/[\w.-]{1,100}\/(\.github\/workflows\/[\w.-]{1,200})@/g,
    note: (facts, path) => (facts.workflowPath ??= path),
  },
  {
    pattern:
      /(?:Image|Environment): (?<name>(?:ubuntu|macos|windows)[\w.-]{0,40})\r?\n[^\n]{0,700}?Version: (?<version>[\d.]{1,30})/g,
    note(facts, name, version) {
      facts.image = { name, version };
      facts.os = name.startsWith('ubuntu') ? 'Linux' : name.startsWith('macos') ? 'macOS' : 'Windows';
    },
  },
  {
    pattern: /GITHUB_TOKEN Permissions([^#]{1,8000})##/g,
    note(facts, list) {
      for (const [, scope = '', access = ''] of list.matchAll(
        /\b(?<scope>[A-Z][A-Za-z]{1,30}): (?<access>read|write|none)/g,
      )) {
        set(facts.permissions, scope.replace(/\B[A-Z]/g, '-$&').toLowerCase(), access);
      }
    },
  },
  {
    pattern: /Download action repository '(?<action>[^'\n]{1,200})' \(SHA:(?<commit>[a-f\d]{40})\)/g,
    note: (facts, action, commit) => {
      set(facts.actions, action, commit);
    },
  },
  {
    pattern: / -c protocol\.version=2 fetch ([^\n]{1,400})/g,
    note(facts, options) {
      facts.shallow ??= options.includes('--depth=');
      facts.followsBranch ??= /\+refs\/heads\/[^\s*]/.test(options);
    },
  },
  { pattern: / checkout --progress --force -B ([\w./-]{1,200})/g, note: (facts, branch) => (facts.branch ??= branch) },
  {
    pattern: /--entrypoint "tail" ([\w./:@-]{1,300}) "-f" "\/dev\/null"/g,
    note: (facts, image) => (facts.container ??= image),
  },
  {
    pattern: /--network-alias (?<name>[\w.-]{1,100}) [^\n]{0,3000}? -e CI=true (?<image>[\w./:@-]{1,300})\r?\n/g,
    note(facts, name, image) {
      set((facts.services ??= new Map<string, string>()), name, image);
    },
  },
  {
    pattern:
      /Run actions\/cache[@/](?<inputs>[^#]{1,2000})##\[endgroup\][^#]{0,4000}?Cache restored from key: (?<key>[\w.:/+-]{1,200})/g,
    note(facts, inputs, key) {
      const paths = /path: (.{1,1500}?) {2}[a-z-]{3,30}: /s.exec(inputs)?.[1] ?? '';
      for (const [, directory = ''] of paths.matchAll(/(?<![\w.:-])([\w.-]{3,60})\/?\r?\n/g)) {
        set((facts.caches ??= new Map<string, string>()), directory, key);
      }
    },
  },
  {
    pattern:
      /(?:toolcache|_tool)[\\/](?:windows[\\/])?(?<tool>Python|PyPy|node|go|Ruby|Java_\w{1,30})[\\/](?<version>\d{1,4}\.\d{1,4}\.\d{1,4})/g,
    note: (facts, tool, version) => facts.runtimes.set(TOOL_CACHE_NAMES[tool.toLowerCase()] ?? 'java', version),
  },
  {
    pattern: /(?:Successfully set ?up CPython \(|Using CPython |-- Python )(\d{1,2}\.\d{1,2}\.\d{1,3})/g,
    note: runtime('python'),
  },
  { pattern: /(?:node: |Node\.js )v(\d{1,3}\.\d{1,3}\.\d{1,3})/g, note: runtime('node') },
  { pattern: /go version go(\d\.[\d.]{1,8})/g, note: runtime('go') },
  { pattern: /rustc (\d\.\d{1,3}\.\d{1,2})(?:-\w{1,10})? \(/g, note: runtime('rust') },
  { pattern: /\.NET Core SDK with version '([\d.]{1,20})'/g, note: runtime('dotnet') },
  {
    pattern: /Successfully installed ([^\n]{1,20000})/g,
    note(facts, list) {
      for (const item of peek(list).split(' ')) {
        const dash = item.lastIndexOf('-');
        if (dash > 0) installed(facts, item.slice(0, dash).toLowerCase(), item.slice(dash + 1));
      }
    },
  },
  // uv, pnpm, Poetry, Bundler and Composer, then Cargo and Go.
  { pattern: / \+ (?<name>[\w@/.-]{1,100})(?:==| )(?<version>\d{1,8}\.[\w.+-]{1,40})\r?\n/g, note: installed },
  { pattern: /Installing (?<name>[\w/.-]{1,100}) \(?v?(?<version>\d{1,8}\.[\w.+-]{1,40})/g, note: installed },
  {
    pattern:
      /(?:Downloaded|Compiling|go: downloading)(?:\x1b\[0m)? (?<name>[\w/.-]{1,200}) v(?<version>\d[\w.+-]{1,60})/g,
    note: installed,
  },
  { pattern: /downloaded to \S{1,200}\/(?<browser>ms-playwright\/[a-z_]{1,40})-(?<build>\d{1,6})/g, note: installed },
];

/** Adds what a block of raw text says about the job's environment. */
export function noteFacts(facts: JobFacts, raw: string): void {
  for (const rule of RULES) {
    for (const [, first = '', second = ''] of raw.matchAll(rule.pattern)) rule.note(facts, first, second);
  }
}
