import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { outOfMemory } from '../common/builds.js';
import { quotedFrom } from '../common/complaints.js';
import { anywhere, endsQuietly, lastWord, verdictIfLast } from '../common/ending.js';
import { before, findFirst, valueIn } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

const SIGNALS: Record<string, string> = {
  SIGSEGV: 'an invalid memory access',
  SIGABRT: 'an abort, as after a failed native assertion',
  SIGBUS: 'a bus error',
  SIGFPE: 'an arithmetic fault, such as a division by zero',
  SIGILL: 'an instruction that this CPU does not have',
};

const SHELL_WORDS: Record<string, string> = {
  'Segmentation fault': 'SIGSEGV',
  Aborted: 'SIGABRT',
  'Abort trap': 'SIGABRT',
  'Bus error': 'SIGBUS',
  'Floating point exception': 'SIGFPE',
  'Illegal instruction': 'SIGILL',
};

/** The command in bash's report of a child that died: `x.sh: line 3:  1234 Killed    make -j`. */
function subject({ line }: Hit): string {
  const command = /: line \d+: +\d+ [A-Z][a-z ]{4,25}[a-z](?:: \d+)?(?: +\(core dumped\) | {2,})(\S.*)/.exec(
    line.body,
  )?.[1];
  return command ? code(command) : 'A process';
}

function crashed(hit: Hit, signal: string): Stated {
  const { line, step, facts } = hit;
  const common = { subtype: 'crash', subjects: [signal], strength: verdictIfLast(hit) } as const;
  const death = `${subject(hit)} died of ${signal}`;
  const mayEmulate = [...facts.actions.keys()].some((action) => action.includes('setup-qemu')) || step.inputs.platforms;
  const stage = valueIn(before(hit, 2000), /\[(linux\/(?!amd64|386)[\w/]+) /);
  if (!line.body.includes('qemu') && !(mayEmulate && stage)) {
    return {
      ...common,
      cause: `${death}: ${SIGNALS[signal] ?? 'a fatal signal'}.`,
      next: `Get a native backtrace of the ${signal} with a debugger or a sanitizer, and check native dependencies that changed.`,
    };
  }
  const isArm = (stage ?? step.inputs.platforms ?? '').includes('arm64');
  return {
    ...common,
    strength: line.body.includes('qemu') ? verdictIfLast(hit, 30) : common.strength,
    cause: `${death} under QEMU${stage ? `, which emulates ${code(stage)}` : ''}.`,
    fix: `Build on a native runner of that architecture${isArm ? ', such as `ubuntu-24.04-arm`' : ''}, or run that stage with \`FROM --platform=$BUILDPLATFORM\` if its output suits any platform.`,
  };
}

function killed(hit: Hit): Stated {
  const cause = `${subject(hit)} was killed with SIGKILL, which on a runner nearly always means that memory ran out.`;
  return { ...outOfMemory(cause), strength: verdictIfLast(hit) };
}

export const resources: Reader = {
  name: 'resources',
  title: 'Memory, disk, signals and time limits',
  rules: [
    anywhere(
      [
        'o space left on device',
        'ENOSPC',
        'not enough space on the disk',
        'Disk quota exceeded',
        'enough free space in',
        'database or disk is full',
      ],
      ({ line }) =>
        line.body.includes('file watchers')
          ? undefined
          : {
              subtype: 'disk_full',
              strength: 'verdict',
              cause: 'The runner ran out of disk space, so a write failed.',
              fix: 'Free space before this step (unused toolchains, `docker system prune`, old build output), or use a runner with a larger disk.',
            },
    ),
    anywhere(
      [
        'CUDA out of memory',
        'CUDA error: out of memory',
        'CUDA_ERROR_OUT_OF_MEMORY',
        'HIP out of memory',
        'MPS backend out of memory',
      ],
      () => ({
        subtype: 'out_of_memory',
        cause: 'The GPU ran out of memory.',
        fix: 'Check with `nvidia-smi` that no other process holds the GPU, then lower the batch size or the number of workers that share it.',
      }),
    ),
    anywhere(
      [
        'annot allocate memory',
        'ENOMEM',
        'out of memory',
        'Out of memory',
        'OOMKilled',
        'oom-kill',
        'bad_alloc',
        'MemoryError',
        'memory allocation of',
        'memory exhausted',
        'OutOfMemoryException',
        'paging file is too small',
      ],
      /annot allocate memory|ENOMEM\b|(?:: |ran |^)[Oo]ut of memory|OOMKilled|oom-kill|bad_alloc|\bMemoryError(?::|$)|memory allocation of \d|memory exhausted|OutOfMemoryException|paging file/,
      (hit) =>
        /CUDA|HIP|MPS|JavaScript heap|OOMKilled"?: ?false/.test(hit.line.body)
          ? undefined
          : outOfMemory('A process asked for more memory than it could get.'),
    ),
    anywhere(
      'Killed',
      /^Killed(?:: 9)?$|: line \d+: +\d+ Killed|Killed signal terminated program|(?:execute command|compiler error): Killed|\] Killed$/,
      (hit) => (hit.step.script.some((text) => /\bp?kill(?:all)? /.test(text)) ? undefined : killed(hit)),
    ),
    anywhere(
      ['signal: killed', 'SIGKILL'],
      /signal: killed|(?:signal|with|by):? ["'(]?SIGKILL|signal: 9, SIGKILL/,
      // A program also kills a child that it has tired of waiting for.
      (hit) =>
        /wait|time.?out|timed out|deadline/i.test(hit.line.body) ? undefined : { ...killed(hit), strength: 'clue' },
    ),
    anywhere(
      Object.keys(SHELL_WORDS),
      /(?:^|[:\]+\d] )(Segmentation fault|Aborted(?= +\(core)|Abort trap|Bus error|Floating point exception|Illegal instruction)(?:$|: \d| {2}| \(core| signal)/,
      (hit) => crashed(hit, SHELL_WORDS[hit.captures[0]] ?? 'SIGABRT'),
    ),
    anywhere(
      Object.keys(SIGNALS),
      /(?:signal|with|by|received|signal: \d{1,2},):? ["'(]?(SIG(?:SEGV|ABRT|BUS|FPE|ILL))\b/,
      (hit) => crashed(hit, hit.captures[0]),
    ),
    anywhere(/^The process '[^']+' failed with exit code 13([479])$/, (hit) => ({
      ...(hit.captures[0] === '7' ? killed(hit) : crashed(hit, hit.captures[0] === '9' ? 'SIGSEGV' : 'SIGABRT')),
      strength: endsQuietly(hit) ? 'clue' : 'symptom',
    })),
    anywhere(/^qemu: uncaught target signal \d+ \(([^)]+)/, (hit) =>
      crashed(hit, SHELL_WORDS[hit.captures[0]] ?? 'SIGABRT'),
    ),
    anywhere('oo many open files', () => ({
      subtype: 'uncaught_exception',
      cause: 'A process reached its limit of open files.',
      fix: 'Close files and sockets once used, open fewer at once, or raise the limit with `ulimit -n`.',
    })),
    rule(
      ['No output has been received in the last', 'Too long with no output'],
      /(?:in the last|\(exceeded) (\w+)/,
      (hit) => {
        const last = findFirst(before(hit, 10), /\w/)?.line;
        return {
          subtype: 'job_timeout',
          cause: `The job printed nothing for ${hit.captures[0]} and was stopped.${last ? ` Its last output was ${code(last.body)}.` : ''}`,
          next: 'Find what hangs or waits for input after that output. If it is only slow, make it print its progress.',
          evidence: [hit.line, last],
        };
      },
    ),
    rule(
      [
        'exceeded the maximum time limit for jobs',
        'execution took longer than',
        'Build timed out (after',
        'ran longer than the maximum time of',
        'has exceeded the maximum execution time',
      ],
      ({ line }) => ({
        subtype: 'job_timeout',
        cause: `The job reached its time limit and was stopped: ${code(line.body, 160)}.`,
        next: 'Find the command that hung or slowed down. If the work is simply long, split the job or raise its limit.',
      }),
    ),
    rule(['exceeded the maximum log length', 'log length has exceeded the limit'], () => ({
      subtype: 'job_timeout',
      cause: 'The job was stopped because its log passed the size limit.',
      next: 'Find the output that repeats, and stop the loop behind it or make that command quieter.',
    })),
    lastWord(
      [
        'out waiting for',
        'Final attempt failed. Timeout',
        'not in the state ',
        ' become ready',
        ' become healthy',
        'Run Command Timeout',
        'failed: Max attempts exceeded',
      ],
      /\btime(?:d )?out waiting for(?! the condition)|Final attempt failed|Run Command Timeout|^Waiter \w+ failed|Resource is not in the state|(?:not|failed to) become (?:ready|healthy)/i,
      ({ line }) => ({
        subtype: 'job_timeout',
        cause: `The step gave up waiting: ${quotedFrom(line)}`,
        next: 'Print the log of what it waits for, to see why that never became ready. If it is only slow, wait longer.',
      }),
    ),
  ],
};
