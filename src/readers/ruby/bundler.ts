import { code } from '../../base/prose.js';
import { after, before, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import {
  missingLibrary,
  missingPackage,
  missingVersion,
  sourceError,
  staleLockfile,
  versionConflict,
  wrongRuntime,
} from '../common/findings.js';
import { commandLine } from '../../base/shell.js';
import { linesLike, opening, valueIn } from '../common/passages.js';

const GEMFILE = 'the `Gemfile`';

function declared(name: string) {
  return { remedy: { kind: 'dependency', registry: 'gem', name } } as const;
}

function otherRuby(hit: Hit, neededBy: string, required: string, running?: string) {
  return wrongRuntime({
    name: 'Ruby',
    runtime: 'ruby',
    neededBy,
    required,
    running: running ?? hit.facts.runtimes.get('ruby'),
  });
}

function notInstalled(name: string) {
  return missingPackage(name, 'the installed gems', GEMFILE, {
    fix: `List ${code(name)} in the \`Gemfile\`, and run \`bundle install\` before this step (\`bundler-cache: true\` in ruby/setup-ruby does).`,
  });
}

function readMissingGem(hit: Hit) {
  const [name, wanted] = hit.captures;
  const rest = after(hit, 40);
  const offered = linesLike(rest, /^ +\* \S+-\d/, 40).map(({ body }) =>
    body.slice(body.indexOf(name) + name.length + 1),
  );
  if (wanted && (offered.length || findFirst(rest, /^The source contains/))) {
    const remedy = {
      kind: 'pin',
      registry: 'gem',
      name,
      wanted: wanted.replace(/^= /, ''),
      available: offered,
    } as const;
    return missingVersion(name, wanted, GEMFILE, { remedy });
  }
  if (/locally installed gems|this machine/.test(hit.line.body)) return notInstalled(name);
  return missingPackage(name, 'the gem sources', GEMFILE, declared(name));
}

function readConflict(hit: Hit) {
  const report = after(hit, 30);
  const ruby = findFirst(report, /(?:^|\s)([\w-]+) [^A-Z]{0,60}(?:depends on|requires) Ruby ([<>=~][^a-z]*\d)/);
  const details = { evidence: [hit.line, ...opening(report, 5)], block: [hit.line, ...report] };
  if (ruby)
    return {
      ...otherRuby(
        hit,
        code(ruby.captures[0]),
        ruby.captures[1],
        valueIn(report, /current Ruby version is = ([\d.]*\d)/),
      ),
      ...details,
    };
  const name = hit.captures[0] || (valueIn(report, /depends on ([\w-]+)/) ?? 'a gem');
  return versionConflict(name, GEMFILE, { ...details, ...declared(name) });
}

export const bundler: Reader = {
  name: 'bundler',
  title: 'Bundler and RubyGems',
  rules: [
    {
      cue: ["Could not find gem '", "Could not find a valid gem '"],
      pattern: /gem '([\w.-]+)(?:'? \(([^)]+)\))?/,
      read: readMissingGem,
    },
    {
      cue: [' in any of the sources', ' in locally installed gems'],
      pattern: /Could not find ([\w.-]+)/,
      read: ({ captures: [name] }) => (name === 'gem' ? undefined : notInstalled(name)),
    },
    {
      cue: ["can't find executable ", 'bundler: command not found: '],
      pattern: /(?:executable|found:) (\S+)/,
      read: ({ captures: [name] }) => ({
        ...notInstalled(name),
        subtype: 'command_not_found',
        cause: `No gem in the bundle provides the command ${code(name)}.`,
      }),
    },
    {
      cue: [
        'could not find compatible versions for gem',
        '\nCould not find compatible versions',
        'Bundler found conflicting requirements for the Ruby',
      ],
      pattern: /(?:versions for gem "([^"]+)"|versions$|Ruby)/,
      read: readConflict,
    },
    {
      cue: 'Your bundle is locked to ',
      pattern: /locked to (\S+) \(([^)]+)\)/,
      read: ({ captures: [name, version] }) =>
        missingVersion(name, version, GEMFILE, {
          fix: `That version was withdrawn: run ${code(`bundle update ${name}`)}.`,
          command: commandLine('bundle update', name),
        }),
    },
    {
      cue: [
        'install in deployment mode after changing',
        "changed, but the lockfile can't be updated",
        'gemspecs for path gems changed',
        'dependencies in your gemfile changed',
        'frozen mode is set',
      ],
      read: (hit) =>
        staleLockfile(
          'Gemfile.lock',
          '`Gemfile.lock` does not match the `Gemfile`, and the job forbids Bundler to update it.',
          'bundle install',
          {
            evidence: [hit.line, ...linesLike(after(hit, 16), /^You have |^\* /, 4)],
          },
        ),
    },
    {
      cue: 'Your bundle only supports platforms',
      read(hit) {
        const platform =
          [hit.line, ...after(hit, 2)]
            .map(({ body }) => body)
            .join(' ')
            .match(/platform is ([\w-]+)/)?.[1] ?? 'x86_64-linux';
        return staleLockfile(
          'Gemfile.lock',
          `\`Gemfile.lock\` does not list the runner's platform, ${code(platform)}.`,
          commandLine('bundle lock --add-platform', platform),
        );
      },
    },
    {
      cue: 'but your Gemfile specified',
      pattern: /Your Ruby version is ([^\s,]+), but your Gemfile specified ([^(]*\d)/,
      read: (hit) => otherRuby(hit, 'The `Gemfile`', hit.captures[1], hit.captures[0]),
    },
    {
      cue: [' requires ruby version ', ' requires Ruby version '],
      pattern: /(?:^|\s)(\S+) requires [Rr]uby version ([^a-zA-Z]*\d)/,
      read: (hit) =>
        otherRuby(
          hit,
          code(hit.captures[0]),
          hit.captures[1],
          valueIn([hit.line], /current (?:ruby )?version(?: is|, ruby) (\d+\.\d+\.\d+)/),
        ),
    },
    {
      cue: ["Could not find 'bundler' (", 'You have already activated '],
      pattern: /(?:'(bundler)' \(([^)]+)\)|activated (\S+) \S+ but your Gemfile requires \S+ ([\d.]*\d))/,
      read({ captures }) {
        const [name, wanted] = captures.filter(Boolean);
        return versionConflict(name ?? '', GEMFILE, {
          cause: `The lockfile asks for ${code(`${name ?? ''} ${wanted ?? ''}`)}, but another version is in use.`,
          fix: `Install that version of ${code(name ?? '')}, and run the command through \`bundle exec\`.`,
        });
      },
    },
    {
      cue: ['You must use Bundler 2 or greater', "can't find gem bundler ("],
      read: () => ({
        subtype: 'runtime_version',
        strength: 'verdict',
        cause: 'The Bundler version under `BUNDLED WITH` in `Gemfile.lock` is not installed.',
        fix: 'Install that version with `gem install bundler -v`, or let `ruby/setup-ruby` do it.',
        places: [{ path: 'Gemfile.lock' }],
      }),
    },
    {
      cue: 'Failed to build gem native extension',
      read(hit) {
        const output = after(hit, 200, /^Gem files will remain/);
        const name = code(
          valueIn([...output, ...before(hit, 2)], /(?:\/gems\/|Error installing )([\w.-]{1,80}?)(?:-\d[\w.]*\/|:)/) ??
            'a gem',
        );
        const header = findFirst(
          output,
          /Can't find the '([^'\s]+)|^(?:checking for )?(\S+)(?:\.\.\. no$| is missing)/,
        );
        const details = { strength: 'clue', evidence: [hit.line, header?.line], block: [hit.line, ...output] } as const;
        if (header && findFirst(output, /extconf\.rb failed/))
          return missingLibrary(header.captures.join(''), `The native extension of ${name}`, details);
        return {
          subtype: 'compile',
          cause: `The native extension of ${name} did not build.`,
          fix: `Install the libraries that ${name} builds against, or move to a release that supports this Ruby.`,
          ...details,
        };
      },
    },
    {
      cue: 'There was an error parsing `',
      pattern: /parsing `([^`]+)`: (.*)/,
      read: (hit) =>
        sourceError('Bundler', hit.captures[1], place(hit.captures[0], valueIn(after(hit, 12), /# +from \S+:(\d+)$/)), {
          subtype: 'build_config',
        }),
    },
    {
      cue: 'Could not locate Gemfile',
      read: () => ({
        subtype: 'wrong_path',
        strength: 'verdict',
        cause: 'Bundler ran in a directory that has no `Gemfile`.',
        fix: 'Check the repository out first, and set `working-directory` or `BUNDLE_GEMFILE` to where the `Gemfile` is.',
      }),
    },
    {
      cue: 'Repushing of gem versions is not allowed',
      read: () => ({
        subtype: 'api_error',
        strength: 'verdict',
        cause: 'This version of the gem is already published, and a version can be pushed only once.',
        fix: 'Raise the version in the gemspec before pushing.',
      }),
    },
  ],
};
