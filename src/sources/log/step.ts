import { cleanLines, peek, type CleanOptions } from './clean.js';
import type { RawStep } from './raw-step.js';
import type { LogLine, Step } from '../../model/log.js';

const EXIT = /^(?:Error: )?Process completed with exit code (-?\d+)/;
const SETTING = /^ {2}([\w.-]+):(?: (.*))?$/;

/** Decodes a step that turned out to matter. */
export function toStep(raw: RawStep, options: CleanOptions): Step {
  const [title = '', ...header] = cleanLines(raw.header ? [raw.header] : [], options).map(({ text }) => text);
  const name = raw.name === undefined ? undefined : options.redactor.text(peek(raw.name));
  const lines = cleanLines(raw.output.passages(), options);
  return {
    kind: raw.kind,
    title: title.replace(/^Run /, ''),
    name: name === 'UNKNOWN STEP' ? undefined : name,
    ...parseHeader(header),
    exitCode: exitCodeOf(lines),
    lines,
  };
}

export function exitCodeOf(lines: readonly LogLine[]): number | undefined {
  const code = EXIT.exec(lines.findLast(({ text }) => EXIT.test(text))?.text ?? '')?.[1];
  return code === undefined ? undefined : Number(code);
}

/** Reads what follows a step's `Run …` line: the script up to `shell:`, then the `with:` and `env:` blocks. */
export function parseHeader(header: readonly string[]): Pick<Step, 'script' | 'inputs' | 'env'> {
  const shell = header.findLastIndex((line) => line.startsWith('shell: '));
  const settings = { 'with:': new Map<string, string>(), 'env:': new Map<string, string>() };
  let block: Map<string, string> | undefined;
  let key: string | undefined;
  for (const line of header.slice(shell + 1)) {
    const [, name, value = ''] = SETTING.exec(line) ?? [];
    if (line === 'with:' || line === 'env:') block = settings[line];
    else if (name !== undefined) block?.set((key = name), value);
    else if (key !== undefined) block?.set(key, `${block.get(key) ?? ''}\n${line}`);
  }
  return {
    script: header.slice(0, Math.max(shell, 0)),
    inputs: Object.fromEntries(settings['with:']),
    env: Object.fromEntries(settings['env:']),
  };
}
