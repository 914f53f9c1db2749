import type { SecondOpinion } from '../../model/project.js';
import { FaultlineError } from '../../schema/problem.js';
import type { Invocation } from './invocation.js';

/** What `--use-model` and `--print-prompt` ask for. Without them, none of its code is loaded. */
export async function secondOpinionFromFlags(cli: Invocation): Promise<SecondOpinion | undefined> {
  const { args, env, redactor, warn } = cli;
  if (args.useModel === 'never') return undefined;
  const options = { mode: args.useModel, maxCalls: args.maxModelCalls, model: args.model, redactor };
  if (args['print-prompt']) {
    const { promptPrinter } = await import('../../adapters/claude/print-prompt.js');
    return promptPrinter({ ...options, print: cli.printJsonText });
  }
  const apiKey = env.ANTHROPIC_API_KEY?.trim();
  if (!apiKey) {
    throw new FaultlineError('invalid_input', `--use-model ${args.useModel} needs a key, and none is set.`, {
      hint: 'Set ANTHROPIC_API_KEY, or leave out --use-model to use the rules alone.',
    });
  }
  const { claudeOpinion } = await import('../../adapters/claude/second-opinion.js');
  return claudeOpinion({ ...options, login: { apiKey }, baseUrl: env.ANTHROPIC_BASE_URL, warn });
}
