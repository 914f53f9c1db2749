import { code, sentence } from '../../base/prose.js';
import { remote, remoteFault } from '../common/remote.js';
import { after, before, findFirst, valueIn } from '../lines.js';
import { rule, type Reader } from '../reader.js';

const API = { host: 'api.github.com' };

export const githubScript: Reader = {
  name: 'github-script',
  title: 'actions/github-script',
  rules: [
    rule(
      /^Unhandled error: (?<type>\w*Error): (?!Resource not accessible|Bad credentials|Input required|Requires authentication)(?<message>.+)/,
      (hit, kind, message) => {
        if (kind === 'SyntaxError' && !message.includes('JSON')) {
          return {
            subtype: 'shell_syntax',
            cause: `The \`script\` of \`actions/github-script\` is not valid JavaScript: ${sentence(message)}`,
            fix: 'Correct the script. A `${{ }}` value is pasted in as source, so pass it through `env:` and read `process.env`.',
            remedy: { kind: 'input', name: 'script' },
          };
        }
        if (kind !== 'HttpError') {
          return {
            subtype: 'uncaught_exception',
            cause: `The \`script\` of \`actions/github-script\` threw ${code(kind)}: ${sentence(message)}`,
            fix: /reading '(?:create|list|get|add|update)/.test(message)
              ? 'Call the API through `github.rest`, where its methods have been since v5 of the action.'
              : 'Make the script handle that case: check that the event or the API answer has the value before using it.',
            remedy: { kind: 'input', name: 'script' },
          };
        }
        // An error page is the whole message, and its title says what happened.
        const title = message.startsWith('<') ? findFirst(after(hit, 40), /<title>/) : undefined;
        const outage = remoteFault((title ?? hit).line.body, hit, API);
        if (outage) return outage;
        const around = [...after(hit, 40), ...before(hit, 80)];
        const status = Number(valueIn(around, /^\s+status: '?(\d{3})/));
        const url = findFirst(around, /^\s+url: '([^']+)/);
        if (status >= 500 || /rate limit/.test(message)) {
          return remote(status >= 500 ? status : 'throttled', hit, API);
        }
        return {
          subtype: 'api_error',
          cause: `GitHub rejected the script's request${url ? ` to ${code(url.captures[0], 200)}` : ''}: ${sentence(message)}`,
          next: 'Check the arguments of that call. `context.issue.number` is set only for issue and pull request events.',
          evidence: [hit.line, url?.line],
        };
      },
    ),
  ],
};
