import { code } from '../../base/prose.js';
import { commandLine } from '../../base/shell.js';
import type { Finding } from '../../model/finding.js';
import { alreadyPublished, badBuildFile, noProgram, notHere } from '../common/builds.js';
import { conflict, needsRuntime, noLibrary, noPackage, noVersion, staleLock } from '../common/dependencies.js';
import {
  after,
  before,
  capture,
  findFirst,
  linesLike,
  opening,
  place,
  unwrapped,
  valueIn,
  valuesIn,
} from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

export const bundler: Reader = {
  name: 'bundler',
  title: 'Bundler and RubyGems',
  rules: [
    rule(
      ["Could not find gem '", "Could not find a valid gem '"],
      /gem '(?<name>[\w.-]+)(?:'? \((?<wanted>[^)]+)\))?/,
      readMissingGem,
    ),
    rule([' in any of the sources', ' in locally installed gems'], /Could not find (?!gem )([\w.-]+)/, (_, name) =>
      noPackage('bundler', name, { qualifier: 'not_installed' }),
    ),
    rule(["can't find executable ", 'bundler: command not found: '], /(?:executable|found:) (\S+)/, (_, name) =>
      noProgram(
        '`bundle exec`',
        name,
        `List the gem that provides ${code(name)} in the \`Gemfile\`, and run \`bundle install\` before this step.`,
      ),
    ),
    rule(
      [
        'could not find compatible versions for gem',
        '\nCould not find compatible versions',
        'Bundler found conflicting requirements for the Ruby',
      ],
      /versions for gem "([^"]+)"|versions$|Ruby/,
      readConflict,
    ),
    rule(/Your bundle is locked to (?<name>\S+) \((?<version>[^)]+)\)/, (_, name, version) =>
      noVersion('bundler', name, version, { qualifier: 'withdrawn', command: commandLine('bundle update', name) }),
    ),
    rule(
      [
        'install in deployment mode after changing',
        "changed, but the lockfile can't be updated",
        'gemspecs for path gems changed',
        'dependencies in your gemfile changed',
        'frozen mode is set',
      ],
      (hit) => {
        const changes = linesLike(after(hit, 16), /^You have |^\* /, 4);
        const names = valuesIn(changes, /^\* ([\w.-]+)(?: |$)/);
        return staleLock('bundler', names, { evidence: [hit.line, ...changes] });
      },
    ),
    rule('Your bundle only supports platforms', (hit) => {
      const [platform = 'x86_64-linux'] =
        capture(/platform is ([\w-]+)/, unwrapped([hit.line, ...after(hit, 2)])) ?? [];
      return staleLock('bundler', [platform], {
        qualifier: 'platform',
        command: commandLine('bundle lock --add-platform', platform),
      });
    }),
    rule(/Your Ruby version is (?<found>[^\s,]+), but your Gemfile specified (?<wanted>[^(]*\d)/, (_, found, wanted) =>
      needsRuntime('ruby', wanted, { found, neededBy: 'Gemfile' }),
    ),
    rule(
      /(?:^|\s)(?<neededBy>\S+) requires [Rr]uby version (?<wanted>[^a-zA-Z]*\d)/,
      ({ line, facts }, neededBy, wanted) => {
        const found = valueIn([line], /current (?:ruby )?version(?: is|, ruby) (\d+\.\d+\.\d+)/);
        return needsRuntime('ruby', wanted, { neededBy, found: found ?? facts.runtimes.get('ruby') });
      },
    ),
    rule(
      /You have already activated (?<name>\S+) (?<found>\S+), but your Gemfile requires \S+ (?<wanted>[\d.]*\d)/,
      (_, name, found, wanted) => ({
        subtype: 'resolution_conflict',
        cause: `The lockfile asks for ${code(`${name} ${wanted}`)}, but ${code(found)} was already activated.`,
        fix: `Run the command through \`bundle exec\`, or lock ${code(name)} at ${code(found)}.`,
        subjects: [name],
      }),
    ),
    rule(
      ['You must use Bundler 2 or greater', "can't find gem bundler (", "Could not find 'bundler' ("],
      ({ line }) => {
        const version = valueIn([line], /'bundler' \(([\d.]+)\)/);
        return {
          subtype: 'runtime_version',
          cause: `The Bundler version under \`BUNDLED WITH\` in \`Gemfile.lock\`${version ? `, ${version},` : ''} is not installed.`,
          fix: `Install that version with ${code(commandLine('gem install bundler -v', version))}, or let \`ruby/setup-ruby\` do it.`,
          places: [place('Gemfile.lock')],
        };
      },
    ),
    rule('Failed to build gem native extension', readExtension),
    rule(/There was an error parsing `(?<path>[^`]+)`: (?<message>.*)/, (hit, path, message) =>
      badBuildFile('Bundler', message, place(path, valueIn(after(hit, 12), /# +from \S+:(\d+)$/))),
    ),
    rule('Could not locate Gemfile', () => notHere('Bundler', 'Gemfile')),
    rule('Repushing of gem versions is not allowed', () => alreadyPublished(undefined)),
  ],
};

function readMissingGem(hit: Hit, name: string, wanted: string): Finding {
  const rest = after(hit, 40);
  const available = linesLike(rest, /^ +\* \S+-\d/, 40).map(({ body }) =>
    body.slice(body.indexOf(name) + name.length + 1),
  );
  if (wanted && (available.length > 0 || findFirst(rest, /^The source contains/)))
    return noVersion('bundler', name, wanted.replace(/^= /, ''), { available });
  return noPackage('bundler', name, {
    qualifier: /in locally installed gems|this machine/.test(hit.line.body) ? 'not_installed' : undefined,
  });
}

function readConflict(hit: Hit): Finding {
  const report = after(hit, 30);
  const passage = { evidence: [hit.line, ...opening(report, 5)], block: [hit.line, ...report] };
  const [neededBy, wanted] =
    findFirst(report, /(?:^|\s)(?<neededBy>[\w-]+) [^A-Z]{0,60}(?:depends on|requires) Ruby (?<wanted>[<>=~][^a-z]*\d)/)
      ?.captures ?? [];
  const found = valueIn(report, /current Ruby version is = ([\d.]*\d)/);
  if (wanted) return needsRuntime('ruby', wanted, { neededBy, found, ...passage });
  const name = hit.captures[0] || (valueIn(report, /depends on ([\w-]+)/) ?? '');
  return conflict('bundler', [name], { detail: unwrapped(report, 5), ...passage });
}

function readExtension(hit: Hit): Finding {
  const output = after(hit, 200, /^Gem files will remain/);
  const name = valueIn(
    [...output, ...before(hit, 2)],
    /(?:\/gems\/|Error installing )([\w.-]{1,80}?)(?:-\d[\w.]*\/|:)/,
  );
  const header = findFirst(
    output,
    /Can't find the '(?<quoted>[^'\s]+)|^(?:checking for )?(?<probed>\S+)(?:\.\.\. no$| is missing)/,
  );
  const passage = { strength: 'clue', evidence: [hit.line, header?.line], block: [hit.line, ...output] } as const;
  if (header && findFirst(output, /extconf\.rb failed/))
    return noLibrary(header.captures.join(''), { neededBy: name, ...passage });
  const gem = name ? code(name) : 'a gem';
  const fix = `Install the libraries that ${gem} builds against, or move to a release that supports this Ruby.`;
  return { subtype: 'compile', cause: `The native extension of ${gem} did not build.`, fix, ...passage };
}
