import { code } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import { badBuildFile } from '../common/builds.js';
import { needsRuntime, noLibrary } from '../common/dependencies.js';
import { meaningOf, when, type Wordings } from '../common/wordings.js';
import { after, before, linesLike, opening, place, placesIn, unwrapped, valueIn } from '../lines.js';
import { harmless, rule, type Hit, type Reader } from '../reader.js';

const UNMET: Wordings<Finding> = [
  when(
    /Could NOT find (?<name>\w+): Found unsuitable version "(?<found>[^"]*)", but required is (?:at least|exact version) "(?<wanted>[^"]+)"/,
    ([name, found, wanted]) => needsRuntime(name, wanted, { found }),
  ),
  when(
    /configuration file for package "(?<name>[^"]+)" that .* version(?: range)? "(?<wanted>[^"]+)"/,
    ([name, wanted]) => needsRuntime(name, wanted),
  ),
  when(/Could NOT find (?<name>[\w+-]+) \(missing: (?<parts>[^)_]+)\)/, ([name, parts]) =>
    noLibrary(`${name} ${parts.trim()}`),
  ),
  when(
    /(?:Could NOT find|configuration file provided by|not providing "Find|Unable to find the requested) ?"?([\w+-]+)/,
    ([name]) => noLibrary(name),
  ),
  when(/required packages were not found: - (\S+)/, ([name]) => noLibrary(name)),
  when(
    /CMake (?<required>[\d.]+) or higher is required\. +You are running version (?<running>\S+)/,
    ([required, running]) => needsRuntime('CMake', required, { found: running }),
  ),
];

const MEANINGS: Wordings = [
  when(/Compatibility with CMake < ([\d.]+) has been removed/, ([version]) => ({
    subtype: 'runtime_version',
    fix: `Raise \`cmake_minimum_required\` to ${version} or later, or update the dependency that sets it.`,
  })),
  when(
    /No (?<unfound>CMAKE_\w+_COMPILER) could be found|The (?<misnamed>CMAKE_\w+_COMPILER): \S+ is not a full path|unable to find a build program corresponding to "(?<program>[^"]+)"|Generator (?<generator>Visual Studio [\d ]+) could not find/,
    (names) => ({
      subtype: 'command_not_found',
      fix: `Install the tool for ${code(names.join(''))} in an earlier step, or choose one that the runner has.`,
    }),
  ),
  when(/^The source directory "([^"]+)" does not/, ([path]) => ({
    subtype: 'wrong_path',
    fix: `Point \`cmake -S\` at the directory with \`CMakeLists.txt\`, in place of ${code(path)}.`,
  })),
  when(/Cannot find source file: (\S+)/, ([path]) => ({
    fix: `Commit ${code(path)}, or take it out of the target's sources.`,
  })),
  when(/does not contain a CMakeLists\.txt file|which is not an existing directory/, () => ({
    fix: 'Correct the directory in `add_subdirectory`. If it is a submodule, check out with `submodules: recursive`.',
  })),
  when(/links to(?:: | target ")([\w:+-]+)"? but the target was not found/, ([name]) => ({
    fix: `Call the \`find_package\` that defines ${code(name)}, or correct its name.`,
  })),
  when(/^(?:Build|CMake|Download) step for \S+ failed|^Command failed: /, () => ({ strength: 'symptom' })),
  when(/\btests? failed\b/i, () => ({ subtype: 'assertion', strength: 'symptom' })),
];

/** What projects write in their own `message(FATAL_ERROR)`. */
const OWN_MESSAGES: Wordings<Finding | undefined> = [
  when(
    /^(?:(?:Could not|Cannot|Unable to|Failed to) (?:find|locate) (?:the |required )?(?!file|dir|the |a )(?<sought>[\w+-]+)(?: librar| header| dev|[.,!]|$)|(?:The )?(?<needed>[\w+-]+)(?: development)?(?: librar(?:y|ies)| headers?| package)? (?:(?:is|are) required(?! to be)|(?:was |were |is )?not found))/i,
    (names) =>
      /^[A-Z]+_[A-Z_]+$|^C\+\+|^(?:file|directory)$/.test(names.join('')) ? undefined : noLibrary(names.join('')),
  ),
  when(/ requires (?!C\+\+|an? |the |at |CMake)([a-z][\w.+-]{2,60}) (?:or|for|to) /, ([name]) => noLibrary(name)),
];

function readError(hit: Hit, path: string, line: string, inline: string): Finding {
  const report = after(hit, 40, /^(?!Call Stack)\S/);
  const text = report.filter(({ body }) => !/^Call Stack|^ +\S+:\d+ \(\w+\)$/.test(body));
  const message = `${inline} ${unwrapped(text, 6)}`.replace(/\s+/g, ' ').trim();
  const places = [
    ...(path ? [place(path, line)] : []),
    ...placesIn(report, /^ +(?<path>\S+):(?<line>\d+) \(\w+\)$/),
  ].filter((frame) => !/\/Modules\//.test(frame.path));
  // A failed pkg-config check is printed above the error that it leads to.
  const probes = before(hit, 6);
  const probed = valueIn(probes, /^-- +(?:No package|Package) '([^']+)'/);
  const [first, ...others] = opening(text);
  const known = meaningOf(message, MEANINGS);
  const guessed =
    probed && /require|not found/i.test(message)
      ? noLibrary(probed)
      : hit.line.body.endsWith('(message):')
        ? meaningOf(message, OWN_MESSAGES)
        : undefined;
  return {
    ...(meaningOf(message, UNMET) ?? (known ? undefined : guessed) ?? badBuildFile('CMake', message, places[0], known)),
    evidence: inline
      ? [hit.line]
      : [first, hit.line, ...others, ...linesLike(probes, /^-- +(?:No package|Package) '/, 1)],
    block: [hit.line, ...report],
    places,
  };
}

export const cmake: Reader = {
  name: 'cmake',
  title: 'CMake',
  rules: [
    rule(
      /^\s*CMake Error(?: (?:at|in) (?<path>\S.{0,300}?)(?::(?<line>\d+))?(?: \(\w+\))?)?:(?: (?<message>.+))?$/,
      readError,
    ),
    harmless(['\nCMake Warning', '\nCMake Deprecation Warning'], (hit) => after(hit, 30, /^\S/)),
  ],
};
