import { code } from '../../base/prose.js';
import { rule, type Reader } from '../reader.js';

export const corepack: Reader = {
  name: 'corepack',
  title: 'Corepack',
  rules: [
    rule('Cannot find matching keyid', () => ({
      subtype: 'runtime_version',
      cause:
        "This Corepack is too old to know the npm registry's signing keys, so it cannot verify the package manager.",
      fix: 'Run `npm install --global corepack@latest` before `corepack enable`, or use a newer release of Node.js.',
    })),
    rule('However the current global version of Yarn', /"packageManager": "([^"]+)"/, (_, wanted) => ({
      subtype: 'runtime_version',
      cause: `The project asks for ${code(wanted)}, but the runner's own Yarn 1 ran, because Corepack is not enabled.`,
      fix: 'Run `corepack enable` before the first use of Yarn, which includes `actions/setup-node` with `cache: yarn`.',
    })),
    rule(/This project is configured to use (npm|pnpm|yarn|bun)\b/, (_, manager) => ({
      subtype: 'build_config',
      cause: `\`packageManager\` in \`package.json\` names ${manager}, and the step ran another package manager.`,
      fix: `Use ${code(manager)} in the workflow, or change \`packageManager\`.`,
    })),
  ],
};
