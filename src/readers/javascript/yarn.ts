import { code } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import { after, capture, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { failedTransfer, lacking, noProgram, notHere, relayed } from '../common/builds.js';
import { namesCredential } from '../common/credentials.js';
import { badChecksum, needsRuntime, noPackage, staleLock } from '../common/dependencies.js';
import { valueIn } from '../common/passages.js';
import { missingScript, noSuchVersion, noSuchWorkspace, splitSpec } from './packages.js';
import { notLoggedIn, registryAnswer } from './registry.js';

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
      read: () => staleLock('yarn'),
    },
    {
      cue: 'is incompatible with this module',
      pattern:
        /^error (?<spec>\S+): The engine "(?<engine>\w+)" is incompatible with this module\. Expected version "(?<wanted>[^"]+)"(?:\. Got "(?<found>[^"]+)")?/,
      read: ({ captures: [neededBy, engine, wanted, found] }) => needsRuntime(engine, wanted, { neededBy, found }),
    },
    {
      cue: ['error Command "', "Couldn't find a script named"],
      pattern: /(?:Command(?= "[^"]{1,200}" not found)|script named) "([^"]+)"/,
      read: ({ captures: [name] }) => missingScript(name),
    },
    {
      cue: ["error Couldn't find a package.json", 'Usage Error: No project found in'],
      read: () => notHere('Yarn', 'package.json'),
    },
    {
      cue: ['error Unknown workspace "', "Usage Error: Workspace '"],
      pattern: /orkspace ["']([^"']+)/,
      read: ({ captures: [name] }) => noSuchWorkspace('Yarn', name),
    },
    {
      cue: "error Couldn't find the binary ",
      pattern: /binary (\S+)/,
      read: ({ captures: [name] }) => noProgram('Yarn', name),
    },
    {
      cue: ["Couldn't find any versions for", 'No candidates found'],
      pattern: /for "(?<name>[^"]+)" that matches "(?<wanted>[^"]+)"|(?<spec>\S{1,300}): No candidates/,
      read: ({ captures: [name, wanted, spec] }) => noSuchVersion('yarn', spec || `${name}@${wanted}`),
    },
    {
      cue: "Couldn't find package ",
      pattern: /package "(?<spec>[^"]+)"(?: required by "(?<dependent>[^"]+)")?/,
      read: ({ captures: [spec, neededBy] }) => noPackage('yarn', splitSpec(spec)[0], { neededBy }),
    },
    {
      cue: ['Integrity check failed for', "remote archive doesn't match the expected checksum"],
      pattern: /failed for "(?<classic>[^"]+)"|(?<berry>\S{1,300}): The remote archive/,
      read: ({ captures }) => badChecksum('yarn', splitSpec(captures.join(''))[0], { places: [place('yarn.lock')] }),
    },
    {
      cue: ['error An unexpected error occurred: ', 'error Error: ', 'error http', 'YN0001: '],
      pattern: /^error |RequestError: /,
      read: readRequest,
    },
    { cue: 'YN0035: ', pattern: /Response Code: (\d{3})/, read: readResponse },
    { cue: ['YN0033: ', 'YN0041: ', 'error No token found and can'], read: notLoggedIn },
    {
      cue: ['Failed to replace env in config', 'Usage Error: Environment variable not found'],
      pattern: /^(?!.{0,20}(?:WARN|warn)).{0,100}(?:config: \$\{(?<npmrc>\w+)\}|found \((?<yarnrc>\w+)\))/,
      read({ captures: [inNpmrc, inYarnrc] }) {
        const name = inNpmrc || inYarnrc;
        const cause = `${code(inNpmrc ? '.npmrc' : '.yarnrc.yml')} refers to ${code(name)}, which is not set in this step.`;
        return lacking(name, cause, namesCredential(name));
      },
    },
    {
      cue: "couldn't be built successfully",
      pattern: /YN0009: \W{0,3} ?(\S{1,300}) couldn't/,
      read: ({ captures: [spec] }) =>
        relayed(`the install script of ${code(spec)}`, {
          subtype: 'compile',
          strength: 'clue',
          reproduce: 'yarn install --inline-builds',
        }),
    },
    {
      cue: 'error Command failed with exit code',
      read: ({ step }) => relayed(step.script.length === 1 ? `the script behind ${code(step.title)}` : 'a Yarn script'),
    },
    { cue: '\nwarning ', pattern: /^warning (?:"|\S+ > |\S+@\S)/, harmless: ({ line }) => [line] },
  ],
};

function readRequest(hit: Hit): Finding | undefined {
  const { body } = hit.line;
  const status = /https?:\S{1,300}: Not found/.test(body) ? '404' : capture(/Request failed \\?"(\d{3})/, body)?.[0];
  if (status) return registryAnswer('yarn', Number(status), body, hit);
  // Scripts print `error Error: …` too.
  return /https?:|RequestError|\bE[A-Z_]{6}|certificate|socket hang up/.test(body)
    ? failedTransfer(body, hit)
    : undefined;
}

function readResponse(hit: Hit): Finding | undefined {
  const rest = after(hit, 3);
  const url = findFirst(rest, /Request URL: (\S+)/);
  const request = `${valueIn(rest, /Request Method: (\w+)/) ?? 'GET'} ${url?.captures[0] ?? ''}`;
  const finding = registryAnswer('yarn', Number(hit.captures[0]), request, hit);
  return finding && { ...finding, evidence: [hit.lines[hit.index - 1], hit.line, url?.line] };
}
