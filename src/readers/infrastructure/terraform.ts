import { code, sentence } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import type { Subtype } from '../../schema/taxonomy.js';
import { checker, messageRule } from '../common/checker.js';
import { lacking } from '../common/credentials.js';
import { remoteFault } from '../common/remote.js';
import { after, before, findFirst, pointerIn, valueIn } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

/** By words in a diagnostic's summary and detail. First wins. */
const KINDS: readonly [RegExp, Subtype, fix?: string][] = [
  [
    /No valid credential sources|could not find default credentials|Please run 'az login'|Required token could not be found/,
    'secret_unset',
    'Log in to the provider or backend before this step, and check that the secrets for it are set.',
  ],
  [
    /acquiring the state lock/,
    'api_error',
    'Wait for the run that holds the lock, and put runs on this state in one `concurrency` group. If that run died, use `force-unlock`.',
  ],
  [
    /AccessDenied|not authorized to|AuthorizationFailed|UnauthorizedOperation|Error 403|StatusCode: 403/,
    'token_scope',
    'Grant that permission to the identity that the job logs in as.',
  ],
  [
    /Unsupported (?:Terraform|OpenTofu) Core version/,
    'runtime_version',
    'Install a version that meets `required_version`.',
  ],
  [
    /Inconsistent dependency lock file|locked provider|checksums (?:previously )?recorded/,
    'lockfile_out_of_date',
    'Run `init -upgrade` and `providers lock` for each platform, and commit `.terraform.lock.hcl`.',
  ],
  [
    /no available releases match|Unresolvable module version/,
    'version_not_available',
    'Change the version constraints so that one published release meets them all.',
  ],
  [
    /does not have a provider named|Module not found/,
    'package_not_found',
    'Correct the `source` of that provider or module.',
  ],
  [
    /Module not installed|initialization required|Missing required provider|Required plugins are not installed/,
    'module_not_found',
    'Run `init` in the same directory before this command.',
  ],
  [
    /No configuration files|Failed to read variables file|Unreadable module directory|no file exists at/,
    'wrong_path',
    'Correct that path, or the step’s `working-directory`.',
  ],
  [/Test assertion failed|(?:pre|post)condition failed/, 'assertion'],
  [
    /already exists|AlreadyExists/,
    'api_error',
    'Import the existing resource into the state, or give the new one another name.',
  ],
  [
    /^(?:Unclosed|Unterminated|Argument or block definition|Missing newline|Invalid (?:expression|character|block definition|multi-line))/,
    'syntax',
  ],
  [
    /^(?:Unsupported|Reference to|Missing|Invalid|Duplicate|Incorrect|Insufficient|Unknown|Cycle|Call to|Conflicting)/,
    'build_config',
  ],
];

function readDiagnostic(hit: Hit, summary: string): Finding | undefined {
  const boxed = hit.line.body.startsWith('│');
  const block = after(hit, boxed ? 40 : 12, boxed ? /^(?!│)/ : /^Error: |^Process completed/);
  const pointer = pointerIn(block, /^[│ ]+on (?<path>\S+\.(?:tf|tofu|tfvars|hcl)) line (?<line>\d+)/);
  const ownStep = /\b(?:terraform|tofu|terragrunt)\b/i.test([hit.step.title, ...hit.step.script].join(' '));
  if (!pointer && !(boxed ? findFirst(before(hit, 1), /^╷/) : ownStep && block[0]?.body === '')) return undefined;

  const details = block.filter(({ body }) => /^(?:│ )?[^\s│]/.test(body));
  const detail = details.map(({ body }) => body.replace(/^│ /, '')).join(' ');
  const text = `${summary} ${detail}`;
  const common = {
    evidence: [hit.line, pointer?.line, ...details.slice(0, 3)],
    block: [hit.line, ...block],
    places: [pointer?.at],
  } as const;

  const variable = summary.startsWith('No value for required') ? /variable "([\w-]+)"/.exec(detail)?.[1] : undefined;
  if (variable) {
    const name = `TF_VAR_${variable}`;
    return { ...common, ...lacking(name, `The Terraform variable ${code(variable)} has no value and no default.`) };
  }
  const cause = `Terraform stopped with ${code(summary, 200)}${detail ? `: ${sentence(detail)}` : '.'}`;
  const kind = KINDS.find(([pattern]) => pattern.test(text));
  if (kind)
    return {
      ...common,
      subtype: kind[1],
      cause,
      fix: kind[2],
      next:
        kind[1] === 'assertion'
          ? 'Print the values that the condition reads with `terraform console`.'
          : 'Run `terraform validate`, which shows the line and what the module or provider accepts there.',
    };
  const resource = valueIn(block, /^[│ ]+with (\S+),/);
  const next = `Compare the arguments of ${resource ? code(resource) : 'the resource'} with the provider's answer; \`TF_LOG=debug\` shows the whole request.`;
  return {
    ...common,
    ...(remoteFault(text, hit, {
      registry: /(?:install|query available|download) (?:provider|module)/.test(summary),
    }) ?? { subtype: 'api_error', cause, next }),
  };
}

const FORMAT = checker('terraform fmt', 'format', () => ({ write: 'terraform fmt -recursive' }));

export const terraform: Reader = {
  name: 'terraform',
  title: 'Terraform and OpenTofu',
  rules: [
    rule(/^(?:│ )?Error: (.+)/, readDiagnostic),
    messageRule(['.tf\n', '.tfvars\n'], /^(?<path>[\w./-]+\.tf(?:vars)?)$/, (hit, said) =>
      hit.step.script.some((text) => /\bfmt\b.{0,60}-check/.test(text)) ? FORMAT(hit, said) : undefined,
    ),
  ],
};
