// Compilers and checkers also print errors that the build survives. Its closing words tell which did fail it.
import { valuesIn } from '../lines.js';
import type { Hit } from '../reader.js';

const CLOSING_LINES = 1000;

export function closesWith(hit: Hit, words: RegExp): boolean {
  return hit.lines.slice(-CLOSING_LINES).some(({ body }) => words.test(body));
}

/** The Maven goals and Gradle tasks that the build names as failed. */
function failedTasks(hit: Hit): string[] {
  return valuesIn(hit.lines.slice(-CLOSING_LINES), /(?:Failed to execute goal|Execution failed for task) '?([^\s']+)/);
}

/** When only tests failed, a compiler's error or a dead program is something that a test printed. */
export function onlyTestsFailed(hit: Hit): boolean {
  const tasks = failedTasks(hit);
  return tasks.length > 0 && tasks.every((task) => /surefire|failsafe|:test$/.test(task));
}

/** Whether the build names what failed it, and it is not this tool. */
export function tolerated(hit: Hit, tool: RegExp): boolean {
  const tasks = failedTasks(hit);
  return tasks.length > 0 && !tasks.some((task) => tool.test(task));
}
