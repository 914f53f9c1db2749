// What the stand-in GitHub holds. Tests may change it between requests.

export const OWNER = 'acme';
export const REPO = 'shop';
export const TOKEN = 'stand-in-token';
export const RUN_ID = 42;
export const HEAD_SHA = 'a'.repeat(40);
export const WORKFLOW_PATH = '.github/workflows/ci.yml';

export interface FakeStep {
  name: string;
  conclusion: string | null;
  startedAt?: string;
  completedAt?: string;
}

export interface FakeAnnotation {
  message: string;
  /** By default `.github`, as for GitHub's own. */
  path?: string;
  line?: number;
  level?: 'notice' | 'warning' | 'failure';
}

export interface FakeJob {
  id: number;
  name: string;
  /** `null` while it runs. */
  conclusion: string | null;
  steps: FakeStep[];
  /** Without one, the storage answers 404. */
  log?: string | Uint8Array;
  annotations: FakeAnnotation[];
  labels: string[];
  runnerName: string;
  completedAt?: string;
  /** Listed in a partial re-run, though it ran in an earlier attempt. */
  carriedOver?: boolean;
  /** In how many more listings it shows as still running, though it has ended. */
  lag?: number;
}

/** One attempt. Several may share an id. */
export interface FakeRun {
  id: number;
  attempt: number;
  /** The workflow's. */
  name: string;
  runName?: string;
  workflowId: number;
  path: string;
  event: string;
  /** `null` while it runs. */
  conclusion: string | null;
  headSha: string;
  headBranch: string;
  /** `owner/repo`. Another than the world's makes it a fork's run. */
  headRepository: string;
  createdAt: string;
  updatedAt?: string;
  jobs: FakeJob[];
}

export interface FakePull {
  number: number;
  headSha: string;
  headBranch: string;
  headRepository: string;
  baseBranch: string;
  /** Unified-diff hunks by path. */
  files: Record<string, string>;
}

export interface FakeArtifact {
  id: number;
  name: string;
  /** A zip, or a bare file. */
  bytes: string | Uint8Array;
  contentType: string;
  /** By default the true size. */
  listedSize?: number;
  expired: boolean;
  createdAt: string;
  runId: number;
  headBranch: string;
  fromFork?: boolean;
}

export interface FakeCommit {
  sha: string;
  message: string;
  /** Without one, its author has no account. */
  login?: string;
  /** By default, the commit before it in the list. */
  parents?: string[];
  /** Unified-diff hunks by path. */
  files: Record<string, string>;
  /** The merged pull request that brought it. */
  pull?: number;
}

export interface World {
  artifacts: FakeArtifact[];
  defaultBranch: string;
  runs: FakeRun[];
  pulls: FakePull[];
  /** File contents by ref (a commit or branch), then by path. For another repository the key is `owner/repo@ref`. */
  files: Record<string, Record<string, string>>;
  executables: string[];
  /** Changed files' hunks by `base...head`, then by path. */
  comparisons: Record<string, Record<string, string>>;
  issues: { number: number; title: string; body: string }[];
  /** Oldest first. */
  commits: FakeCommit[];
  /** A page with more jobs than this is answered with 502. */
  maxJobsInPage: number;
  /** A recursive listing is cut short after this many files. */
  maxTreeEntries: number;
  /** The token is a classic one, which has scopes and cannot write checks. */
  classicToken?: boolean;
  /** Search does not see the repository. */
  unsearchable?: boolean;
  /** Counts down with each request. */
  rateLimitRemaining: number;
}

let nextJobId = 1000;

/** A job that failed in its step "Test", unless told otherwise. */
export function aJob(overrides: Partial<FakeJob> = {}): FakeJob {
  const { conclusion = 'failure' } = overrides;
  return {
    id: nextJobId++,
    name: 'test',
    conclusion,
    steps: [
      { name: 'Set up job', conclusion: 'success' },
      { name: 'Test', conclusion },
    ],
    annotations: [],
    labels: ['ubuntu-latest'],
    runnerName: 'GitHub Actions 1',
    ...overrides,
  };
}

/** A check run that some action made, as the list of jobs shows it. */
export function aCheckRun(overrides: Partial<FakeJob> = {}): FakeJob {
  return aJob({ name: 'Test results', steps: [], labels: [], runnerName: '', ...overrides });
}

/** A failed run of a push to the branch `feature`, unless told otherwise. */
export function aRun(overrides: Partial<FakeRun> = {}): FakeRun {
  return {
    id: RUN_ID,
    attempt: 1,
    name: 'CI',
    workflowId: 7,
    path: WORKFLOW_PATH,
    event: 'push',
    conclusion: 'failure',
    headSha: HEAD_SHA,
    headBranch: 'feature',
    headRepository: `${OWNER}/${REPO}`,
    createdAt: '2026-03-10T12:00:00Z',
    jobs: [],
    ...overrides,
  };
}

/** The pull request of `aRun({ event: 'pull_request' })`. */
export function aPull(overrides: Partial<FakePull> = {}): FakePull {
  const { headSha, headBranch, headRepository } = aRun();
  return { number: 5, headSha, headBranch, headRepository, baseBranch: 'main', files: {}, ...overrides };
}

let nextArtifactId = 7000;

/** An upload by the first attempt of `aRun()`. */
export function anArtifact(overrides: Partial<FakeArtifact> = {}): FakeArtifact {
  const { id: runId, headBranch, createdAt } = aRun();
  const content = { bytes: '', contentType: 'application/zip' };
  return {
    id: nextArtifactId++,
    name: 'test-results',
    expired: false,
    runId,
    headBranch,
    createdAt,
    ...content,
    ...overrides,
  };
}

export function aWorld(overrides: Partial<World> = {}): World {
  return {
    defaultBranch: 'main',
    runs: [],
    artifacts: [],
    pulls: [],
    files: {},
    executables: [],
    comparisons: {},
    issues: [],
    commits: [],
    maxJobsInPage: 50,
    maxTreeEntries: 100_000,
    rateLimitRemaining: 1000,
    ...overrides,
  };
}
