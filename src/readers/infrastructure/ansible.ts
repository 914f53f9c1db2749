import { code, sentence } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import { remoteFault } from '../common/remote.js';
import { after, before, findFirst, place } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

function readFailedTask(hit: Hit, host: string, state: string): Finding | undefined {
  const result = [hit.line, ...after(hit, 30, /^(?![ }])/)];
  if (findFirst(after(hit, result.length + 1), /^\.\.\.ignoring/)) return undefined;
  const task = findFirst(before(hit, 200), /^TASK \[(.+)\]/);
  const message =
    findFirst(result, /"msg": "(?<json>(?:[^"\\]|\\.)+)|^ +msg: (?<yaml>.+)/)?.captures.join('') ??
    'it gave no message';
  const common = {
    cause: `The Ansible task ${task ? `${code(task.captures[0])} ` : ''}failed on ${code(host)}: ${sentence(message)}`,
    evidence: [hit.line, task?.line],
    block: result,
  } as const;
  if (/Permission denied \(|sudo password/.test(message)) {
    return {
      ...common,
      subtype: 'bad_credentials',
      fix: `Give the job a key and a user that ${code(host)} accepts, and the password for \`become\` if it needs one.`,
    };
  }
  if (state === 'UNREACHABLE')
    return {
      ...common,
      subtype: 'connection',
      next: `Check the address of ${code(host)} in the inventory, and that the runner can reach it.`,
    };
  const variable = /'(\w{1,80})' is undefined/.exec(message)?.[1];
  if (variable)
    return {
      ...common,
      subtype: 'variable_unset',
      fix: `Define ${code(variable)} in the inventory or the role's defaults, or pass it with \`--extra-vars\`.`,
    };
  const { cause, ...sighting } = common;
  const next = `Run the playbook with \`-vvv\` to see the task's whole result on ${code(host)}.`;
  return { ...sighting, ...(remoteFault(message, hit) ?? { subtype: 'uncaught_exception', cause, next }) };
}

export const ansible: Reader = {
  name: 'ansible',
  title: 'Ansible',
  rules: [
    rule(
      ['\nfatal: [', '\nfailed: ['],
      /^(?:fatal|failed): \[(?<host>[^\]]+)\](?:: (?<state>FAILED|UNREACHABLE)!| \(item=)/,
      readFailedTask,
    ),
    rule(
      ['\nERROR! ', '\n[ERROR]: '],
      /^(?:ERROR!|\[ERROR\]:) (the (?:role|playbook).+|couldn't resolve module.+|Syntax Error while.+|YAML parsing failed.+|We were unable to read.+|conflicting action.+|.{1,80} is not a valid attribute.+)/,
      (hit, message) => {
        const at = findFirst(
          after(hit, 10),
          /appears to be in '(?<path>[^']+)': line (?<line>\d+)|^Origin: (?<origin>[^:]+):(?<originLine>\d+)/,
        );
        const [path, line] = at?.captures.filter(Boolean) ?? [];
        const missing = /^the role|^couldn't/.test(message);
        return {
          subtype: missing ? 'module_not_found' : message.startsWith('the playbook') ? 'wrong_path' : 'syntax',
          cause: `Ansible could not load the playbook: ${sentence(message)}`,
          fix: missing
            ? 'Correct the name, or install the role or collection with `ansible-galaxy install -r requirements.yml` first.'
            : 'Correct the playbook or its path; `ansible-playbook --syntax-check` tests it.',
          evidence: [hit.line, at?.line],
          places: path ? [place(path, line)] : [],
        };
      },
    ),
  ],
};
