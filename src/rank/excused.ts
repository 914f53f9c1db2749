import { unique } from '../base/lists.js';
import type { Step } from '../model/log.js';
import type { Candidate } from '../model/candidate.js';

const CARRIES_ON = /\|\| {0,4}(?:true|:|echo [^;>]{0,300})$/;

/** A finding of a tool that the script runs only as `tool … || true` did not fail the step, whatever it says. */
export function withExcuses(candidates: readonly Candidate[], { script }: Step): Candidate[] {
  const commands = script
    .join('\n')
    .replaceAll('\\\n', ' ')
    .split(/\n|; /)
    .filter((command) => !/^\s*(?:#|echo )|\binstall\b/.test(command));
  const excused = unique(candidates.map(({ tool }) => tool)).filter((tool) => {
    const runs = commands.filter((command) => command.split(' ').includes(tool));
    return runs.length > 0 && runs.every((command) => CARRIES_ON.test(command.trim()));
  });
  return candidates.map((each) =>
    excused.includes(each.tool) ? { ...each, strength: 'symptom', excused: true } : each,
  );
}
