import { clip } from '../../base/clip.js';
import type { Redactor } from '../../redact/redactor.js';
import { commandFree, oneLine } from '../../present/harmless.js';
import { errorMarkdown } from '../../present/markdown.js';
import { toEnvelope, type Envelope, type Problem } from '../../schema/problem.js';
import { redactorFor, type Host } from '../common/host.js';
import type { Arguments } from './usage.js';

const CLEAR_LINE = '\r\x1b[K';

/** One run of the command line: its arguments, and its only ways to read and print. */
export class Invocation implements Host {
  readonly redactor: Redactor;
  readonly warnings: Problem[] = [];
  readonly env = process.env;
  readonly color = process.stdout.isTTY && !this.env.NO_COLOR && this.env.TERM !== 'dumb';

  constructor(readonly args: Arguments) {
    this.redactor = redactorFor(this.env, args.redact);
  }

  readonly print = (text: string): void => {
    this.progress('');
    process.stdout.write(text === '' || text.endsWith('\n') ? text : `${text}\n`);
  };

  printMarkdown(markdown: string): void {
    this.print(markdown.split('\n').map(commandFree).join('\n'));
  }

  printJson(value: unknown, indent?: number): void {
    this.printJsonText(JSON.stringify(value, null, indent));
  }

  /** In a workflow, the runner would take `##[` anywhere in the output for a command. */
  readonly printJsonText = (json: string): void => {
    this.print(json.replaceAll('##[', '##\\u005b'));
  };

  /** A line that wrapped could not be cleared. */
  readonly progress = (text: string): void => {
    if (process.stderr.isTTY)
      process.stderr.write(CLEAR_LINE + clip(this.#safe(text), (process.stderr.columns || 80) - 1));
  };

  readonly waiting = (text: string): void => {
    if (process.stderr.isTTY) this.progress(text);
    else this.note(text);
  };

  /** A line for the user that is no part of the output. */
  note(text: string): void {
    this.progress('');
    process.stderr.write(`faultline: ${this.#safe(text)}\n`);
  }

  readonly warn = (warning: Problem): void => {
    this.warnings.push(this.redactor.problem(warning));
    this.#tell('warning', warning);
  };

  fail(error: unknown): void {
    const envelope = this.envelope(error);
    if (this.args.json) this.printJson(envelope, 2);
    else if (this.args.markdown) this.printMarkdown(errorMarkdown(envelope.error));
    else this.#tell('error', envelope.error);
  }

  envelope(cause: unknown): Envelope {
    return { error: this.redactor.problem(toEnvelope(cause).error) };
  }

  /** Prints one JSON line for each input, whatever becomes of the others. */
  async forEachInput(work: (input: string) => Promise<object>): Promise<void> {
    for (const file of this.args.inputs) {
      this.printJson({ file, ...(await work(file).catch((error: unknown) => this.envelope(error))) });
    }
  }

  #tell(level: string, { code, message, hint }: Problem): void {
    this.progress('');
    process.stderr.write(`faultline: ${level} (${code}): ${this.#safe(message)}\n  ${this.#safe(hint)}\n`);
  }

  #safe(text: string): string {
    return commandFree(oneLine(this.redactor.text(text)));
  }
}
