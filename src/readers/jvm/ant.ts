import { code } from '../../base/prose.js';
import { badBuildFile, noTask } from '../common/builds.js';
import { when } from '../common/wordings.js';
import { after, findFirst, findLast, place } from '../lines.js';
import { rule, type Reader } from '../reader.js';
import { lookUp, type Known } from './known.js';
import { PLUGIN_PROBLEMS } from './plugin-problems.js';
import { RUNTIME_PROBLEMS } from './runtime-problems.js';

/** Ant only relays that a compiler, test or program failed, which has printed its own reason. */
const RELAYED = /^Compile failed|returned: \d|[Tt]ests?\b.{0,200}failed/;

const MISSING_TASK: Known = when(
  /(?:failed to create task or type antlib:|(?:task|type)def class )(\S+)/,
  ([name]) => ({
    subtype: 'module_not_found',
    cause: `The jar that defines the Ant task ${code(name)} is not on Ant's classpath.`,
    fix: `Download the jar for ${code(name)} in an earlier step, and pass its folder with \`ant -lib\`.`,
  }),
);

export const ant: Reader = {
  name: 'ant',
  title: 'Ant',
  rules: [
    rule('\nBUILD FAILED\n', (hit) => {
      const report = after(hit, 20, /^Total time/);
      const target = findFirst(report, /^Target "([^"]+)" does not exist/);
      if (target)
        return {
          ...noTask('The Ant build', 'target', target.captures[0], { list: 'ant -projecthelp' }),
          evidence: [target.line],
        };
      // Each calling build file is listed before the one that failed.
      const failed = findLast(report, /^(?<path>\S.{0,400}?\.xml):(?<line>\d+): (?<message>.+)/);
      if (!failed) return undefined;
      const [path, line, message] = failed.captures;
      return {
        ...(lookUp([MISSING_TASK, ...RUNTIME_PROBLEMS, ...PLUGIN_PROBLEMS], report) ??
          badBuildFile('Ant', message, place(path, line), {
            evidence: [failed.line],
            ...(RELAYED.test(message) && { next: 'Read the output of the last target before `BUILD FAILED`.' }),
          })),
        strength: RELAYED.test(message) ? 'symptom' : 'verdict',
        places: [place(path, line)],
      };
    }),
  ],
};
