import { code } from '../../base/prose.js';
import type { Reader } from '../reader.js';

export const corepack: Reader = {
  name: 'corepack',
  title: 'Corepack',
  rules: [
    {
      cue: 'Cannot find matching keyid',
      read: () => ({
        subtype: 'runtime_version',
        strength: 'verdict',
        cause:
          "This Corepack is too old to know the npm registry's signing keys, so it cannot verify the package manager.",
        fix: 'Run `npm install --global corepack@latest` before `corepack enable`, or use a newer release of Node.js.',
      }),
    },
    {
      cue: 'However the current global version of Yarn',
      pattern: /"packageManager": "([^"]+)"/,
      read: ({ captures: [wanted] }) => ({
        subtype: 'runtime_version',
        strength: 'verdict',
        cause: `The project asks for ${code(wanted)}, but the runner's own Yarn 1 ran, because Corepack is not enabled.`,
        fix: 'Run `corepack enable` before the first use of Yarn, which includes `actions/setup-node` with `cache: yarn`.',
      }),
    },
    {
      cue: 'This project is configured to use ',
      pattern: /configured to use (npm|pnpm|yarn|bun)\b/,
      read: ({ captures: [manager] }) => ({
        subtype: 'build_config',
        strength: 'verdict',
        cause: `\`packageManager\` in \`package.json\` names ${manager}, and the step ran another package manager.`,
        fix: `Use ${code(manager)} in the workflow, or change \`packageManager\`.`,
      }),
    },
  ],
};
