// Source that TypeScript or a bundler rejected, whichever tool printed the message.
import { code, sentence } from '../../base/prose.js';
import type { Finding, Surroundings } from '../../model/finding.js';
import { badConfig, checker, type Checker, type Said } from '../common/checker.js';
import { builtBy, cli } from '../common/invocation.js';
import { knownException } from './exception.js';

const TSC = checker('TypeScript', 'type_check', cli('tsc', { check: '--noEmit', from: 'npm' }));
const OF_CONFIG = /^TS(?:5\d{3}|604[46]|605[39]|630\d|1800[23])$/;

/** A tool that follows imports. One that it cannot follow means the same as it would at run time. */
export function bundlerNamed(by: string, program: string, check: Said['check'] = 'bundle') {
  const tool = checker(by, check, builtBy(program));
  return (seen: Surroundings, said: Said): Finding => {
    const [, id, message] = /\b(?<code>TS\d{4,5}): (?<message>.*)/.exec(said.message) ?? [];
    if (!message) return orImport(tool, seen, said);
    return { ...typeError(seen, { ...said, code: id, message }), reproduce: tool(seen, said).reproduce };
  };
}

function orImport(tool: Checker, seen: Surroundings, said: Said): Finding {
  const finding = tool(seen, said);
  const { places, evidence, block, reproduce } = finding;
  const known = knownException(said.message);
  return known ? { ...known, places, evidence, block, reproduce, tool: said.tool } : finding;
}

export function typeError(seen: Surroundings, said: Said): Finding {
  const { code: id = '', message, at, evidence, block } = said;
  const sighting = { places: [at], evidence, block } as const;
  if (/^TS505[78]$/.test(id)) {
    return {
      ...sighting,
      subtype: 'wrong_path',
      cause: `TypeScript found no project: ${sentence(message)}`,
      fix: "Correct the path after `--project`, or the step's `working-directory`.",
    };
  }
  if (OF_CONFIG.test(id) && (!at || at.path.endsWith('.json')))
    return { ...badConfig('TypeScript', message, '`tsconfig.json`'), ...sighting };

  // A workspace is linked, so TypeScript names its file where it really is, outside `node_modules`.
  const [, name, file = ''] =
    /declaration file for module '(?<name>[^'.][^']*)'\. '(?<path>[^']+)' implicitly/.exec(message) ?? [];
  if (name && !/node_modules|\.yarn[\\/]/.test(file)) {
    return {
      ...sighting,
      subtype: 'type_check',
      subjects: [name],
      cause: `TypeScript has no type declarations for ${code(name)}, which is the project's own code.`,
      fix: `Build ${code(name)} with \`declaration: true\` before this step, and point \`types\` in its \`package.json\` at the result.`,
    };
  }
  return orImport(TSC, seen, /^TS1[01]\d\d$/.test(id) ? { ...said, check: 'syntax' } : said);
}
