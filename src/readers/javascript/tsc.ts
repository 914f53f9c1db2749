import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { after, before, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { typeError } from './type-error.js';

export const tsc: Reader = {
  name: 'tsc',
  title: 'TypeScript',
  rules: [
    {
      cue: '): error TS',
      pattern: /(\S{1,300})\((\d+),(\d+)\): error TS(\d+): (.*)/,
      read: placed,
    },
    {
      // With `--pretty`, and from ts-jest and Angular.
      cue: [' - error TS', ': error TS'],
      pattern: /(\S{1,300}):(\d+):(\d+)(?: -|:) error TS(\d+): (.*)/,
      read: placed,
    },
    {
      cue: '\nerror TS',
      pattern: /^error TS(\d+): (.*)/,
      read: (hit) => diagnostic(hit, hit.captures[0], hit.captures[1], undefined),
    },
    {
      cue: '\ntsc: The TypeScript Compiler',
      read: (hit) => ({
        subtype: 'wrong_path',
        strength: 'verdict',
        cause: '`tsc` printed its help, as it does when it finds no `tsconfig.json`.',
        fix: "Set the step's `working-directory` to the folder with `tsconfig.json`, or name that file with `--project`.",
        block: [hit.line, ...after(hit, 200)],
      }),
    },
    {
      // vite-plugin-dts prints type errors, and lets the build succeed.
      cue: '[vite:dts] Declaration files built',
      harmless(hit) {
        const build = before(hit, 500, /vite v\d\S* building/);
        return build.length < Math.min(500, hit.index) ? build.filter(({ body }) => body.includes('error TS')) : [];
      },
    },
    {
      // Early versions of ts-node.
      cue: ['.ts (', '.tsx ('],
      pattern: /^(\S+) \((\d+),(\d+)\): (.{1,600}?)(?: \((\d+)\))?$/,
      read: (hit) => {
        const [path, line, column, message, number] = hit.captures;
        return diagnostic(hit, number, message, place(path, line, column));
      },
    },
  ],
};

function placed(hit: Hit): Stated {
  const [path, line, column, number, message] = hit.captures;
  return diagnostic(hit, number, message, place(path, line, column));
}

function diagnostic(hit: Hit, number: string, message: string, at: Place | undefined): Stated {
  const elaboration = after(hit, 12, /^(?! {2})|error TS/);
  return {
    ...typeError(hit, number, message, at),
    evidence: [hit.line, elaboration.at(-1)],
    block: [hit.line, ...elaboration],
  };
}
