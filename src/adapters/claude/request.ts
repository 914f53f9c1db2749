import type { MessageCreateParamsNonStreaming } from '@anthropic-ai/sdk/resources/messages';
import { answerJsonSchema } from './answer.js';
import { INSTRUCTIONS } from './instructions.js';
import type { Prompt } from './prompt.js';

const DEFAULT_MODEL = 'claude-sonnet-5-6';
/** An answer takes a few hundred tokens, but the model's thinking counts too. */
const MAX_OUTPUT_TOKENS = 8000;

export type Request = MessageCreateParamsNonStreaming;

/** The whole body of a request. It offers no tools. */
export function requestFor(prompt: Prompt, model = DEFAULT_MODEL): Request {
  return {
    model,
    max_tokens: MAX_OUTPUT_TOKENS,
    system: INSTRUCTIONS,
    messages: [{ role: 'user', content: prompt.text }],
    output_config: {
      format: { type: 'json_schema', schema: answerJsonSchema() },
      // The stage has a minute. Not every model takes this setting, so a chosen one keeps its own default.
      ...(model === DEFAULT_MODEL && { effort: 'medium' }),
    },
  };
}

/** The same conversation, with the reply and what is wrong with it. */
export function repairRequest(request: Request, reply: string, fault: string): Request {
  return {
    ...request,
    messages: [
      ...request.messages,
      // The API refuses an empty turn.
      { role: 'assistant', content: reply.trim() || '{}' },
      { role: 'user', content: `That answer cannot be used: ${fault}. Give the whole answer again, corrected.` },
    ],
  };
}
