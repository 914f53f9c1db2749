import type { LogSource } from '../../model/log.js';
import type { Repository } from '../../model/repository.js';
/** A file's path, a URL on GitHub, or a log that is neither. */
export type Input = string | LogSource;
export interface CommonOptions {
    /** Files of your own rules, in place of the project's `.github/faultline.yml`. Later ones win. */
    rules?: readonly string[] | undefined;
}
export interface FileOptions {
    /** The folder of the checkout, for its rules, exact lines and patches. */
    repo?: string | undefined;
    /** The project's files, where they are not read from `repo`. */
    repository?: Repository | undefined;
    /** The change under test as a unified diff, for suspects. The project's files must be its head. */
    diff?: string | undefined;
    /** In place of `diff`: all in `repo` that differs from the merge base with this ref, uncommitted work included. */
    base?: string | undefined;
}
export interface RunOptions {
    /** With no URL: the checkout whose branch is meant. By default, the current folder. */
    repo?: string | undefined;
    /** Whether to wait for runs that are still going. */
    watch?: boolean | undefined;
    /** Whether to consult other runs and issues. By default it does. */
    history?: boolean | undefined;
    /** Whether a fork's run may be offered a patch. */
    trustForks?: boolean | undefined;
}
export interface Options extends CommonOptions, FileOptions, RunOptions {
    /** A passing log of the same job. */
    baseline?: Input | undefined;
}
