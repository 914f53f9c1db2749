import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { after, capture, findFirst } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import {
  missingScript,
  noManifest,
  noSuchPackage,
  noSuchVersion,
  noSuchWorkspace,
  scriptFailed,
  splitSpec,
  staleLockfile,
  wrongChecksum,
  wrongEngine,
} from './packages.js';
import { notLoggedIn, registryAnswer, registryUnreachable } from './registry.js';

export const yarn: Reader = {
  name: 'yarn',
  title: 'Yarn',
  rules: [
    {
      cue: [
        'error Your lockfile needs to be updated',
        'The lockfile would have been',
        'seem to be present in your lockfile',
      ],
      read: () => staleLockfile('yarn.lock', 'yarn install'),
    },
    {
      cue: 'is incompatible with this module',
      pattern:
        /^error (\S+): The engine "(\w+)" is incompatible with this module\. Expected version "([^"]+)"(?:\. Got "([^"]+)")?/,
      read: ({ captures: [spec, engine, required, actual] }) => wrongEngine(code(spec), engine, required, actual),
    },
    {
      cue: ['error Command "', "Couldn't find a script named"],
      pattern: /Command "([^"]+)" not found|script named "([^"]+)"/,
      read: ({ captures: [classic, berry] }) => missingScript(classic || berry),
    },
    { cue: ["error Couldn't find a package.json", 'Usage Error: No project found in'], read: () => noManifest('Yarn') },
    {
      cue: ['error Unknown workspace "', "Usage Error: Workspace '"],
      pattern: /orkspace ["']([^"']+)/,
      read: ({ captures: [name] }) => noSuchWorkspace('Yarn', name),
    },
    {
      cue: "error Couldn't find the binary ",
      pattern: /binary (\S+)/,
      read: ({ captures: [program] }) => ({
        subtype: 'command_not_found',
        strength: 'verdict',
        cause: `Yarn needs ${code(program)}, which is not installed or not on the \`PATH\`.`,
        fix: `Install ${code(program)} before this step, or use an image that has it.`,
      }),
    },
    {
      cue: "Couldn't find any versions for",
      pattern: /for "([^"]+)" that matches "([^"]+)"/,
      read: ({ captures: [name, wanted] }) => noSuchVersion(name, wanted),
    },
    {
      cue: 'No candidates found',
      pattern: /(\S{1,300}): No candidates/,
      read: ({ captures: [spec] }) => noSuchVersion(...splitSpec(spec)),
    },
    {
      cue: "Couldn't find package ",
      pattern: /package "([^"]+)"/,
      read: ({ captures: [spec] }) => noSuchPackage(splitSpec(spec)[0]),
    },
    {
      cue: ['Integrity check failed for', "remote archive doesn't match the expected checksum"],
      pattern: /failed for "([^"]+)"|(\S{1,300}): The remote archive/,
      read: ({ captures: [classic, berry] }) => wrongChecksum(code(classic || berry), 'yarn.lock'),
    },
    {
      cue: ['error An unexpected error occurred: ', 'error Error: ', 'error http'],
      pattern: /^error /,
      read: classicRequest,
    },
    { cue: 'YN0035: ', pattern: /Response Code: (\d{3})/, read: berryRequest },
    { cue: 'YN0001: ', pattern: /RequestError: (.*)/, read: ({ captures: [message] }) => registryUnreachable(message) },
    { cue: ['YN0033: ', 'YN0041: ', 'error No token found and can'], read: notLoggedIn },
    {
      cue: 'Failed to replace env in config',
      pattern: /^(?!.{0,20}(?:WARN|warn)).{0,100}config: \$\{(\w+)\}/,
      read: ({ captures: [name] }) => unsetInConfig(name, '.npmrc'),
    },
    {
      cue: 'Usage Error: Environment variable not found',
      pattern: /found \((\w+)\)/,
      read: ({ captures: [name] }) => unsetInConfig(name, '.yarnrc.yml'),
    },
    {
      cue: "couldn't be built successfully",
      pattern: /YN0009: \W{0,3} ?(\S{1,300}) couldn't/,
      read: ({ captures: [spec] }) => ({
        subtype: 'compile',
        strength: 'clue',
        cause: `The install script of ${code(spec)} failed.`,
        fix: `Run \`yarn install --inline-builds\` to see its output. ${code(splitSpec(spec)[0])} may need a newer release for this version of Node.js.`,
      }),
    },
    {
      cue: 'error Command failed with exit code',
      read: ({ step }) => scriptFailed(step.title ? `the script behind ${code(step.title)}` : 'a Yarn script'),
    },
    { cue: '\nwarning ', pattern: /^warning (?:"|\S+ > |\S+@\S)/, harmless: ({ line }) => [line] },
  ],
};

function classicRequest({ line: { body } }: Hit): Stated | undefined {
  const [status] = capture(/Request failed \\?"(\d{3})/, body) ?? [];
  if (status) return registryAnswer(status, body);
  return /https?:\S{1,300}: Not found/.test(body) ? registryAnswer('404', body) : registryUnreachable(body);
}

function berryRequest(hit: Hit): Stated | undefined {
  const rest = after(hit, 3);
  const url = findFirst(rest, /Request URL: (\S+)/);
  const method = findFirst(rest, /Request Method: (\w+)/)?.captures[0] ?? 'GET';
  const finding = registryAnswer(hit.captures[0], `${method} ${url?.captures[0] ?? ''}`);
  return finding && { ...finding, evidence: [hit.lines[hit.index - 1], hit.line, url?.line] };
}

function unsetInConfig(name: string, file: string): Stated {
  const secret = /TOKEN|AUTH|KEY|PASS/.test(name);
  return {
    subtype: secret ? 'secret_unset' : 'variable_unset',
    strength: 'verdict',
    cause: `${code(file)} refers to ${code(name)}, which is not set in this step.`,
    fix: `Set ${code(name)} under \`env\` for every step that runs the package manager.`,
    remedy: { kind: 'variable', name, secret },
  };
}
