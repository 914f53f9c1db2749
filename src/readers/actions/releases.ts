import { code } from '../../base/prose.js';
import { stopsWith } from '../common/ending.js';
import { lacksPermission } from '../common/scopes.js';
import { before, findFirst } from '../lines.js';
import { rule, type Reader } from '../reader.js';

export const releases: Reader = {
  name: 'releases',
  title: 'GitHub Releases and Pages',
  rules: [
    rule('GitHub release failed with status: 403', (hit) =>
      lacksPermission(hit, 'to create the release', { scope: 'contents', access: 'write' }),
    ),
    rule('GitHub Releases requires a tag', () => ({
      subtype: 'missing_input',
      cause: 'A release needs a tag, and this run was not started by one.',
      fix: "Set `tag_name`, or run the step only `if: github.ref_type == 'tag'`.",
      remedy: { kind: 'input', name: 'tag_name' },
    })),
    rule(
      [
        'already_exists',
        'tag_name already exists',
        'same tag name already exists',
        'under the same name already exists',
        'an immutable release',
      ],
      /Release|release|asset/,
      ({ line, step }) => {
        const tag = step.inputs.tag_name ?? step.inputs.tag;
        if (line.body.includes('immutable')) {
          return {
            subtype: 'api_error',
            cause: 'The repository’s releases are immutable, so one that is published can no longer be changed.',
            fix: 'Create the release as a draft, upload the assets, and publish it last. The one that is already published needs a new version.',
          };
        }
        const asset = /asset/i.test(line.body);
        return {
          subtype: 'api_error',
          cause: asset
            ? 'The release already has an asset of that name.'
            : `A release for ${tag ? code(tag) : 'this tag'} already exists.`,
          fix: asset
            ? 'Give each asset its own name, or have the upload replace the one that is there.'
            : 'Raise the version, or update the existing release instead of creating one.',
        };
      },
    ),
    rule(/Pattern '([^']+)' does not match any files/, ({ line }, pattern) => ({
      subtype: 'wrong_path',
      strength: line.level === 'error' ? 'verdict' : 'symptom',
      cause: `No file matches ${code(pattern)}, which the release was to include.`,
      fix: 'Point `files` at what the build writes, and download the artifacts first if another job built them.',
      remedy: { kind: 'input', name: 'files' },
    })),
    rule(['Ensure GitHub Pages has been enabled', 'Get Pages site failed'], (hit) => ({
      subtype: 'api_error',
      strength: hit.line.level === 'warning' ? 'symptom' : 'verdict',
      cause: 'GitHub Pages is not enabled for this repository, so there is no site to deploy to.',
      fix: 'Under Settings > Pages, set the source to GitHub Actions, then re-run the job.',
      evidence: [hit.line, findFirst(before(hit, 10), /^HttpError/)?.line],
    })),
    rule('Create Pages site failed', () => ({
      subtype: 'token_scope',
      cause: 'GitHub Pages is not enabled for this repository, and the job’s token may not enable it.',
      fix: 'Under Settings > Pages, set the source to GitHub Actions, then re-run the job.',
    })),
    rule(
      'due to environment protection rules',
      /(?:Branch|Tag) "(?<ref>[^"]+)" is not allowed to deploy to (?<environment>\S+)/,
      (_, ref, environment) => ({
        subtype: 'protected_branch',
        cause: `The environment ${code(environment)} does not accept deployments from ${code(ref)}.`,
        fix: `Deploy from an allowed branch, or have an administrator add ${code(ref)} to the environment's deployment branches.`,
      }),
    ),
    rule(['due to in progress deployment', 'Deployment failed, try again later'], () => ({
      subtype: 'server_error',
      cause: 'GitHub Pages could not take the deployment at that moment.',
      fix: 'Re-run the job, and put Pages deployments in one `concurrency` group so that they do not overlap.',
      transient: true,
    })),
    // Not transient: the action cancels the deployment, and a re-run of the same commit finds it cancelled.
    rule('\nTimeout reached, aborting!', ({ step }) =>
      !step.title.includes('pages')
        ? undefined
        : {
            subtype: 'timeout',
            cause: 'GitHub Pages did not finish the deployment before the action’s time limit.',
            fix: 'Raise the action’s `timeout`, check that the site is within the size limit of Pages, and deploy a new commit.',
          },
    ),
    rule('does not contain any hard links, symlinks', () => ({
      subtype: 'api_error',
      cause: 'GitHub Pages rejected the site’s artifact: it holds links, or is too large.',
      fix: 'Upload only the built site, with `actions/upload-pages-artifact`, which replaces links with their files.',
    })),
    stopsWith(
      'Missing environment. Ensure',
      'invalid_workflow',
      'GitHub Pages takes a deployment only from a job with an environment',
      'Add `environment: github-pages` to the job.',
    ),
    rule(/Multiple artifacts named "([^"]+)"/, (_, name) => ({
      subtype: 'invalid_input',
      cause: `The run has more than one artifact named ${code(name)}, so Pages cannot tell which to deploy.`,
      fix: 'Upload the site once, in a job apart from the deployment, and start a new run rather than re-running this one.',
    })),
  ],
};
