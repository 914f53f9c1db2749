import type { Cause, LoggedCause } from '../../model/cause.js';
import type { Project } from '../../model/project.js';
import type { Redactor } from '../../redact/redactor.js';
import { toProblem, type Warn } from '../../schema/problem.js';
import { checkReply, type Grounded } from './check-reply.js';
import type { Reply, Send } from './client.js';
import { rejected } from './failures.js';
import { merge } from './merge.js';
import { sceneOf } from './project-sections.js';
import { buildPrompt } from './prompt.js';
import { repairRequest, requestFor, type Request } from './request.js';

export interface Consultation {
  send: Send;
  project: Project;
  model?: string | undefined;
  redactor: Redactor;
  warn: Warn;
}

/** Asks about one cause. Tokens that were spent are recorded even when the rules' answer stands. */
export async function consult(cause: LoggedCause, consultation: Consultation): Promise<Cause> {
  const { send, project, model, redactor, warn } = consultation;
  const prompt = await buildPrompt(cause, project, redactor);
  const request = requestFor(prompt, model);
  const spent = { name: request.model, input_tokens: 0, output_tokens: 0 };
  const metered: Send = async (each) => {
    const reply = await send(each);
    spent.input_tokens += reply.usage.input_tokens;
    spent.output_tokens += reply.usage.output_tokens;
    return reply;
  };

  let reviewed: Cause = cause;
  try {
    const scene = await sceneOf(cause, project);
    const answer = await ask(metered, request, (reply) => checkReply(reply, prompt, redactor, scene?.files));
    reviewed = await merge(cause, answer, { prompt, scene, facts: cause.source.log.facts, redactor });
  } catch (error) {
    warn(toProblem(error));
  }
  return spent.input_tokens > 0 ? { ...reviewed, usage: spent } : reviewed;
}

/** An invalid reply gets one chance of repair. */
async function ask(
  send: Send,
  request: Request,
  check: (reply: string) => ReturnType<typeof checkReply>,
): Promise<Grounded> {
  const reply = completeText(await send(request));
  const first = check(reply);
  if (!('fault' in first)) return first;
  const second = check(completeText(await send(repairRequest(request, reply, first.fault))));
  if ('fault' in second) throw rejected(second.fault);
  return second;
}

/** A refusal or a cut-off would only happen again, so neither is repaired. */
function completeText({ text, stopReason }: Reply): string {
  if (stopReason === 'end_turn') return text;
  throw rejected(stopReason === 'refusal' ? 'it was a refusal' : 'it was cut off');
}
