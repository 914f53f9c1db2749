import type { Ecosystem } from '../reader.js';
import { artifacts } from './artifacts.js';
import { checkout } from './checkout.js';
import { codecov } from './codecov.js';
import { codeql } from './codeql.js';
import { dependabot } from './dependabot.js';
import { gate } from './gate.js';
import { gh } from './gh.js';
import { githubScript } from './github-script.js';
import { githubToken } from './github-token.js';
import { inputs } from './inputs.js';
import { models } from './models.js';
import { releases } from './releases.js';
import { runner } from './runner.js';
import { setup } from './setup.js';
import { uses } from './uses.js';

export const actions: Ecosystem = {
  name: 'actions',
  title: 'GitHub Actions',
  readers: [
    artifacts,
    checkout,
    codecov,
    codeql,
    dependabot,
    gate,
    gh,
    githubScript,
    githubToken,
    inputs,
    models,
    releases,
    runner,
    setup,
    uses,
  ],
};
