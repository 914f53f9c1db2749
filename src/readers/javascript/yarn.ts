import { code } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import { failedTransfer, noProgram, notHere, relayed } from '../common/builds.js';
import { lacking } from '../common/credentials.js';
import { badChecksum, needsRuntime, noPackage, staleLock } from '../common/dependencies.js';
import { after, capture, findFirst, place, valueIn } from '../lines.js';
import { harmless, rule, type Hit, type Reader } from '../reader.js';
import { noPackageScript, noSuchVersion, noSuchWorkspace, splitSpec } from './packages.js';
import { noRegistryLogin, registryAnswer } from './registry.js';

export const yarn: Reader = {
  name: 'yarn',
  title: 'Yarn',
  rules: [
    rule(
      [
        'error Your lockfile needs to be updated',
        'The lockfile would have been',
        'seem to be present in your lockfile',
      ],
      () => staleLock('yarn'),
    ),
    rule(
      /^error (?<spec>\S+): The engine "(?<engine>\w+)" is incompatible with this module\. Expected version "(?<wanted>[^"]+)"(?:\. Got "(?<found>[^"]+)")?/,
      (_, neededBy, engine, wanted, found) => needsRuntime(engine, wanted, { neededBy, found }),
    ),
    rule(
      ['error Command "', "Couldn't find a script named"],
      /(?:Command(?= "[^"]{1,200}" not found)|script named) "([^"]+)"/,
      (_, name) => noPackageScript(name),
    ),
    rule(["error Couldn't find a package.json", 'Usage Error: No project found in'], () =>
      notHere('Yarn', 'package.json'),
    ),
    rule(['error Unknown workspace "', "Usage Error: Workspace '"], /orkspace ["']([^"']+)/, (_, name) =>
      noSuchWorkspace('Yarn', name),
    ),
    rule(/error Couldn't find the binary (\S+)/, (_, name) => noProgram('Yarn', name)),
    rule(
      ["Couldn't find any versions for", 'No candidates found'],
      /for "(?<name>[^"]+)" that matches "(?<wanted>[^"]+)"|(?<spec>\S{1,300}): No candidates/,
      (_, name, wanted, spec) => noSuchVersion('yarn', spec || `${name}@${wanted}`),
    ),
    rule(/Couldn't find package "(?<spec>[^"]+)"(?: required by "(?<dependent>[^"]+)")?/, (_, spec, neededBy) =>
      noPackage('yarn', splitSpec(spec)[0], { neededBy }),
    ),
    rule(
      ['Integrity check failed for', "remote archive doesn't match the expected checksum"],
      /failed for "(?<classic>[^"]+)"|(?<berry>\S{1,300}): The remote archive/,
      ({ captures }) => badChecksum('yarn', splitSpec(captures.join(''))[0], { places: [place('yarn.lock')] }),
    ),
    rule(
      ['error An unexpected error occurred: ', 'error Error: ', 'error http', 'YN0001: '],
      /^error |RequestError: /,
      readRequest,
    ),
    rule('YN0035: ', /Response Code: (\d{3})/, readResponse),
    rule(['YN0033: ', 'YN0041: ', 'error No token found and can'], noRegistryLogin),
    rule(
      ['Failed to replace env in config', 'Usage Error: Environment variable not found'],
      /^(?!.{0,20}(?:WARN|warn)).{0,100}(?:config: \$\{(?<npmrc>\w+)\}|found \((?<yarnrc>\w+)\))/,
      (_, inNpmrc, inYarnrc) => {
        const name = inNpmrc || inYarnrc;
        const cause = `${code(inNpmrc ? '.npmrc' : '.yarnrc.yml')} refers to ${code(name)}, which is not set in this step.`;
        return lacking(name, cause);
      },
    ),
    rule("couldn't be built successfully", /YN0009: \W{0,3} ?(\S{1,300}) couldn't/, (_, spec) =>
      relayed(`the install script of ${code(spec)}`, {
        subtype: 'compile',
        strength: 'clue',
        reproduce: 'yarn install --inline-builds',
      }),
    ),
    rule('error Command failed with exit code', ({ step }) =>
      relayed(step.script.length === 1 ? `the script behind ${code(step.title)}` : 'a Yarn script'),
    ),
    harmless(/^warning (?:"|\S+ > |\S+@\S)/, ({ line }) => [line]),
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
