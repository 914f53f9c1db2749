import { code, sentence } from '../../base/prose.js';
import { after, place } from '../lines.js';
import { rule, symptom, type Reader } from '../reader.js';

export const helm: Reader = {
  name: 'helm',
  title: 'Helm',
  rules: [
    rule(
      /(?:template: |error at \(|YAML parse error on |^Error: (?=\S+:\d))[\w.-]+\/(?<path>\S{0,200}?templates\/[\w./-]{1,200})(?::(?<line>\d{1,6}))?(?::\d{1,6})?\)?:?(?<message>.{0,500})/,
      (hit, path, line, rest) => {
        const more = after(hit, 3, /^(?! )/);
        return {
          subtype: 'build_config',
          cause: `Helm could not render ${code(path)}: ${sentence([rest, ...more.map(({ body }) => body)].join(' '))}`,
          fix: 'Set the value that the template reads, or correct the template; `helm template --debug` shows its output.',
          evidence: [hit.line, ...more],
          places: [place(path, line)],
        };
      },
    ),
    rule(/^\[ERROR\] (?<path>Chart\.yaml|values\.yaml|templates\/[\w./-]+): (?<message>.+)/, (_, path, message) => ({
      subtype: 'lint',
      cause: `\`helm lint\` rejected ${code(path)}: ${sentence(message)}`,
      next: 'Run `helm lint --debug` on the chart.',
      places: [{ path }],
    })),
    rule('missing in charts/ directory', /^Error: .{0,200}directory: (.+)/, (_, names) => ({
      subtype: 'module_not_found',
      cause: `The chart depends on ${code(names)}, which is not in its \`charts/\` directory.`,
      fix: 'Run `helm dependency build` before this command.',
    })),
    rule('another operation (install/upgrade/rollback) is in progress', () => ({
      subtype: 'api_error',
      cause: 'The Helm release is still pending from another, probably interrupted, operation.',
      fix: 'Run `helm rollback` to the last deployed revision, and put deployments in one `concurrency` group.',
    })),
    symptom(['UPGRADE FAILED: ', 'INSTALLATION FAILED: '], /FAILED: (.+)/, (_, message) => ({
      subtype: /timed out|deadline exceeded/.test(message) ? 'job_timeout' : 'api_error',
      cause: `Helm could not deploy the release: ${sentence(message)}`,
      next: 'Print `kubectl get events` and the pods’ logs when the step fails, to see which resource of the release is at fault.',
    })),
  ],
};
