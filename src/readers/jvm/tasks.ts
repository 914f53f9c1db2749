// How to run one goal or task with the project's own build tool.
import type { Surroundings } from '../../model/finding.js';
import type { Invocation } from '../common/invocation.js';

/** The task that only checks, then the one that rewrites. */
type Tasks = readonly [check: string, write?: string];

export function buildTask(tasks: { maven: Tasks; gradle: Tasks }, otherwise?: Invocation): Invocation {
  return (seen) => {
    const launcher = launcherOf(seen);
    if (!launcher) return otherwise?.(seen) ?? {};
    const [check, write] = launcher.includes('mvn') ? tasks.maven : tasks.gradle;
    return { check: `${launcher} ${check}`, write: write && `${launcher} ${write}` };
  };
}

function launcherOf({ step, lines }: Surroundings): string | undefined {
  const named = /\b(?:mvn|gradle)w?\b/.exec(step.script.join('\n'))?.[0];
  if (named) return named.endsWith('w') ? `./${named}` : named;
  const closing = lines.slice(-200);
  if (closing.some(({ body }) => body.includes('Failed to execute goal'))) return 'mvn';
  return closing.some(({ body }) => body.startsWith('BUILD FAILED in')) ? './gradlew' : undefined;
}

export const COMPILING = { maven: ['test-compile'], gradle: ['testClasses'] } as const;
