import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import { after, findFirst, findLast, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { lookUp, type Known } from './known.js';
import { PLUGIN_PROBLEMS } from './plugin-problems.js';
import { RUNTIME_PROBLEMS } from './runtime-problems.js';

/** Ant only relays that a compiler, test or program failed, which has printed its own reason. */
const RELAYED = /^Compile failed|returned: \d|[Tt]ests?\b.{0,200}failed/;

const MISSING_TASK: Known = {
  pattern: /(?:failed to create task or type antlib:|(?:task|type)def class )(\S+)/,
  explain: ([name]) => ({
    subtype: 'module_not_found',
    cause: `The jar that defines the Ant task ${code(name)} is not on Ant's classpath.`,
    fix: `Download the jar for ${code(name)} in an earlier step, and pass its folder with \`ant -lib\`.`,
  }),
};

export const ant: Reader = {
  name: 'ant',
  title: 'Ant',
  rules: [
    {
      cue: '\nBUILD FAILED\n',
      read(hit) {
        const report = after(hit, 20, /^Total time/);
        const target = findFirst(report, /^Target "([^"]+)" does not exist/);
        if (target) {
          const name = code(target.captures[0]);
          return {
            subtype: 'script_not_found',
            strength: 'verdict',
            cause: `The Ant build has no target ${name}.`,
            fix: `Correct ${name} in the command. \`ant -projecthelp\` lists the targets.`,
            evidence: [target.line],
          };
        }
        // Each calling build file is listed before the one that failed.
        const failed = findLast(report, /^(\S.{0,400}?\.xml):(\d+): (.+)/);
        if (!failed) return undefined;
        const [path, line, message] = failed.captures;
        return {
          subtype: 'build_config',
          cause: `An Ant task in ${code(baseName(path))} failed: ${sentence(message)}`,
          fix: `Correct the task at line ${line} of ${code(baseName(path))}, or provide what it needs.`,
          evidence: [failed.line],
          ...lookUp([MISSING_TASK, ...RUNTIME_PROBLEMS, ...PLUGIN_PROBLEMS], report),
          strength: RELAYED.test(message) ? 'symptom' : 'verdict',
          places: [place(path, line)],
        };
      },
    },
  ],
};
