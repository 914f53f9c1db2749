import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { Remedy } from '../../model/remedy.js';
import { remote, remoteFault } from '../common/remote.js';
import { before, findFirst } from '../lines.js';
import { clue, rule, unlessWarning, type Reader } from '../reader.js';

function remedyFor(reference: string, retired: boolean): Remedy {
  const [path = '', ref] = reference.split('@');
  return { kind: 'action', action: path.split('/').slice(0, 2).join('/'), ref, retired };
}

function unresolved(reference: string, reason: string): Stated {
  const noVersion = /find version|shortened version/.test(reason);
  const [action = reference, ref = ''] = reference.split('@');
  return {
    subtype: 'action_not_found',
    subjects: [reference],
    cause: noVersion
      ? `The action ${code(action)} has no tag, branch or full commit named ${code(ref)}.`
      : `The workflow uses ${code(action)}, a repository that does not exist or that this one may not read.`,
    fix: noVersion
      ? `Change the \`uses:\` line to a release tag of ${code(action)}, or to the full commit SHA of one.`
      : `Correct ${code(action)} in the \`uses:\` line, or replace it with an action that exists. A private one must be shared under its Settings > Actions > Access.`,
    remedy: remedyFor(reference, false),
  };
}

export const uses: Reader = {
  name: 'uses',
  title: 'Unresolved and retired actions',
  rules: [
    rule(
      /Unable to resolve actions?\.? (?:[^:/]{1,60}: )?[`']?(?<reference>[\w.-]+\/[\w./@+-]{0,200}\w)(?<reason>.{0,300})/,
      (_, reference, reason) => unresolved(reference, reason),
    ),
    clue(
      'An action could not be found at the URI',
      /github\.com\/(?:repos\/)?(?<action>[\w.-]+\/[\w.-]+)\/(?:tarball|zipball|(?:legacy\.)?(?:tar\.gz|zip))\/(?<ref>[^']+)'/,
      (_, action, ref) => ({
        subtype: 'action_not_found',
        cause: `GitHub served no archive of ${code(action)} at ${code(ref)}.`,
        fix: `Pin ${code(action)} to the commit of one of its releases. If this commit is one, re-run the job: GitHub also answers so during an outage.`,
      }),
    ),
    rule(
      /automatically failed because it uses a deprecated version of `(?<action>[^:`]+): (?<ref>[^`]+)`/,
      (_, action, ref) => ({
        subtype: 'action_deprecated',
        cause: `GitHub has retired ${code(`${action}@${ref}`)}, and fails every job that uses it.`,
        fix: `Move ${code(action)} to v4 or later.${action.includes('artifact') ? ' From v4 on, each upload in a run needs its own `name`.' : ''}`,
        remedy: remedyFor(`${action}@${ref}`, true),
      }),
    ),
    rule(/Missing download info for (\S+)/, (_, reference) =>
      /^actions\/(?:(?:up|down)load-artifact|cache)[@/]/.test(reference)
        ? {
            subtype: 'action_deprecated',
            cause: `GitHub no longer serves ${code(reference)}.`,
            fix: `Change ${code(reference)} to the action's current major version.`,
            remedy: remedyFor(reference, true),
          }
        : {
            ...unresolved(reference, 'find version'),
            cause: `GitHub has nothing to download for ${code(reference)}: that ref was removed, or never existed.`,
          },
    ),
    rule("Can't find 'action.yml'", /(?:under|for action) '([^']+)'/, ({ facts }, path) => ({
      subtype: 'action_not_found',
      cause: `There is no \`action.yml\` in ${code(path.replace(/^.{0,200}?\/(?=\.github\/)/, ''))}.`,
      fix:
        facts.workspaces.length > 0
          ? 'Make `uses:` name the directory that holds the `action.yml`, and check that the commit that is checked out has it.'
          : 'Run `actions/checkout` before a local action: until then its files are not on the runner.',
    })),
    rule(/File not found: '[^']*_actions[\\/]([^']+)'/, (_, path) => ({
      subtype: 'action_not_found',
      cause: `The action's entry point ${code(path)} does not exist at that ref.`,
      fix: 'Use a release tag of the action: its branches may not hold the built files.',
    })),
    rule(
      /(?<reference>[\w.-]{1,100}\/[\w./-]{1,200}@[\w.-]{1,100}),? (?:is|are) not allowed (?:to be used )?in (?<reason>.+)/,
      (_, reference, reason) => ({
        subtype: 'invalid_workflow',
        cause: `The Actions policy does not allow ${code(reference)} in ${sentence(reason)}`,
        fix: `Ask an administrator to allow ${code(reference)}, or use an action and a form of ref that the policy admits.`,
        remedy: remedyFor(reference, false),
      }),
    ),
    rule(/'using: (\w+)' is not supported/, (_, runtime) => ({
      subtype: 'runtime_version',
      cause: `An action runs on ${code(runtime)}, which this runner does not have.`,
      fix: `Update the self-hosted runner, or use a version of the action that does not need ${code(runtime)}.`,
    })),
    unlessWarning(
      ['Failed to download archive', 'Failed to resolve action download info', 'Failed to download action'],
      (hit) => {
        const attempt = findFirst(before(hit, 6), /Error: (.+)/);
        const what = /\/repos\/([\w.-]+\/[\w.-]+)/.exec(hit.line.body)?.[1];
        const request = { host: 'api.github.com', what };
        const fault = remoteFault(`${hit.line.body} ${attempt?.captures[0] ?? ''}`, hit, request);
        // The runner's own token is never at fault.
        const passing =
          fault && fault.status !== 401 && fault.status !== 403 ? fault : remote('unavailable', hit, request);
        return { ...passing, evidence: [hit.line, attempt?.line] };
      },
    ),
  ],
};
