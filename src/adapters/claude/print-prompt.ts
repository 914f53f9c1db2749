import type { SecondOpinion } from '../../model/project.js';
import type { PromptOptions } from './options.js';
import { buildPrompt } from './prompt.js';
import { requestFor } from './request.js';
import { selectCauses } from './select.js';

/** Prints the body of each request that a second opinion would make, as JSON. It sends and changes nothing. */
export function promptPrinter(options: PromptOptions & { print: (text: string) => void }): SecondOpinion {
  return async (causes, project) => {
    for (const cause of selectCauses(causes, options)) {
      const request = requestFor(await buildPrompt(cause, project, options.redactor), options.model);
      options.print(JSON.stringify(request, undefined, 2));
    }
    return [...causes];
  };
}
