/** Bytes as they arrive from a file, a download or a test. */
export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
/** A log that can be opened. `open` throws a FaultlineError that names the cause when it cannot. */
export interface LogSource {
    name: string;
    /** What an archive says that it unpacks to. */
    size?: number | undefined;
    open(): Bytes;
}
/** One line of output, decoded and redacted. */
export interface LogLine {
    /** Counts `\n` from 1, in the log as it was given. */
    number: number;
    /** The line without its timestamp, colour and runner marker. Evidence quotes this. */
    text: string;
    /** `text` without the prefix of a wrapper such as BuildKit, Compose or Turborepo. Readers match this. */
    body: string;
    /** The uncut `body` of a long line of JSON, which is how linters print a whole report. */
    whole?: string | undefined;
    /** Set when the runner marked the line, or the message that it continues. */
    level?: 'error' | 'warning' | undefined;
    /** The package directory that a wrapper's prefix names. Paths on the line are relative to it. */
    directory?: string | undefined;
}
export interface Step {
    /** `run` is a script and `action` a `uses:` step. `plain` is output with no runner markers. */
    kind: 'setup' | 'run' | 'action' | 'post' | 'plain';
    /** The first line of the script, or `owner/repo@ref`. Empty when the log does not say. */
    title: string;
    /** The step's `name:`, which only `gh run view` and GitHub's API know. */
    name?: string | undefined;
    /** The echoed script. It is never part of `lines`. */
    script: string[];
    inputs: Record<string, string>;
    env: Record<string, string>;
    exitCode?: number | undefined;
    /** The log hints that the job went on from this failure, as under `continue-on-error`. Only ever a guess. */
    mayBeTolerated?: boolean | undefined;
    /** The step's output. Of a very long step, its start, its end and the passages that look like errors. */
    lines: LogLine[];
}
/** What a job ran on and with, from anywhere in its log. */
export interface JobFacts {
    /** Directories that the repository was checked out in, with `/` and no trailing slash. */
    workspaces: string[];
    /** The same inside the containers that the failed step builds or runs. They may hold any one folder of it. */
    workdirs?: string[] | undefined;
    workflowPath?: string | undefined;
    os?: 'Linux' | 'macOS' | 'Windows' | undefined;
    image?: {
        name: string;
        version: string;
    } | undefined;
    /** The image that the job's steps run in, under `container:`. */
    container?: string | undefined;
    /** The images under `services:`, by the service's name. */
    services?: Map<string, string> | undefined;
    /** The key that `actions/cache` restored each directory from, by the directory's last part: `node_modules`. */
    caches?: Map<string, string> | undefined;
    /** The first checkout fetched only the latest commits. */
    shallow?: boolean | undefined;
    /** The branch that the first checkout is on. */
    branch?: string | undefined;
    /** It took the branch's latest commit, and not the one that started the run. */
    followsBranch?: boolean | undefined;
    /** Versions by lower-case name: `python`, `node`, `go`, `java`, `ruby`, `rust`, `dotnet`. */
    runtimes: Map<string, string>;
    /** The commit that each `owner/repo@ref` resolved to. */
    actions: Map<string, string>;
    /** The version of each package that an installer reported. */
    packages: Map<string, string>;
    /** The token's access by scope, as `permissions:` spells them: `pull-requests` → `read`. */
    permissions: Map<string, string>;
    uploads?: Upload[] | undefined;
}
/** An artifact that the job's log says it uploaded. */
export interface Upload {
    name: string;
    /** Before its fourth version, `actions/upload-artifact` printed none. */
    id?: number | undefined;
    /** Its `path` input: files, folders and globs. */
    paths: string[];
}
export interface JobLog {
    /** From `Complete job name:` or the prefix of `gh run view`. */
    name?: string | undefined;
    /** `passed` needs proof: a complete runner log with no error, or output that ends in a tool's passing summary. */
    outcome: 'failed' | 'passed' | 'unknown';
    /** The step that failed first, then later ones that failed too. Without a visible failure, the last step. */
    failedSteps: Step[];
    /** The few steps just before the failure, oldest first: a step that only passes a verdict on is explained there. */
    earlierSteps: Step[];
    facts: JobFacts;
}
/** What GitHub's API says of the failed step. It settles which step failed when several printed errors. */
export interface StepHint {
    name: string;
    /** Milliseconds since the epoch. The API rounds to whole seconds. */
    startedAt?: number | undefined;
    completedAt?: number | undefined;
}
/** A passing log of the same job, reduced to what a comparison needs. */
export interface Baseline {
    /** The `shapeOf` each line that was kept. */
    shapes: ReadonlySet<string>;
    facts: JobFacts;
}
export declare function noFacts(): JobFacts;
