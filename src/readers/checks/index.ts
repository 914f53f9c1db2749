import type { Ecosystem } from '../reader.js';
import { actionlint } from './actionlint.js';
import { reviewdog, superLinter } from './aggregators.js';
import { dependencyReview, grype, pipAudit, snyk, trivy } from './audits.js';
import { commitlint } from './commitlint.js';
import { coverageGates } from './coverage-gates.js';
import { generated } from './generated.js';
import { hadolint } from './hadolint.js';
import { htmlProofer, linkChecker, lychee, markdownLinkCheck } from './links.js';
import { markdownlint } from './markdownlint.js';
import { pullRequestPolicy } from './policy.js';
import { bandit, checkov, gitleaks, semgrep, sonar, trufflehog, zap, zizmor } from './scanners.js';
import { shellcheck } from './shellcheck.js';
import { codespell, cspell, typos, vale } from './spelling.js';
import { yamllint } from './yamllint.js';

export const checks: Ecosystem = {
  name: 'checks',
  title: 'Checks and gates',
  readers: [
    markdownlint,
    codespell,
    typos,
    cspell,
    vale,
    lychee,
    markdownLinkCheck,
    htmlProofer,
    linkChecker,
    shellcheck,
    yamllint,
    actionlint,
    hadolint,
    commitlint,
    pullRequestPolicy,
    generated,
    coverageGates,
    pipAudit,
    trivy,
    grype,
    snyk,
    dependencyReview,
    gitleaks,
    bandit,
    semgrep,
    trufflehog,
    checkov,
    zizmor,
    zap,
    sonar,
    superLinter,
    reviewdog,
  ],
};
