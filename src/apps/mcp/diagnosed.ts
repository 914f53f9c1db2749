// The logs that `read_log` may open: those of the jobs that were diagnosed.
import { logFiles } from '../../adapters/files/log-files.js';
import { unique } from '../../base/lists.js';
import { listOf } from '../../base/prose.js';
import { allJobsOf, type Cause } from '../../model/cause.js';
import type { Bytes } from '../../model/log.js';
import type { Redactor } from '../../redact/redactor.js';
import { FaultlineError } from '../../schema/problem.js';
import type { Diagnosis } from '../common/diagnosis.js';
import { allowedFile, type Folders } from './folders.js';

const MAX_LOGS = 500;

export interface DiagnosedLog {
  /** The first is the one to show. */
  names: readonly [string, ...string[]];
  /** Where its first cause is quoted from. */
  line: number | undefined;
  /** The diagnosis's own, which has learned the log's secrets. */
  redactor: Redactor;
  open(folders: Folders): Promise<Bytes>;
}

export class DiagnosedLogs {
  /** From the latest diagnosis's first job on. */
  #logs: DiagnosedLog[] = [];

  addRuns({ causes, logOf }: Diagnosis, redactor: Redactor): void {
    const logs = causes.flatMap((cause) =>
      allJobsOf(cause).flatMap(({ id, name }, index): DiagnosedLog[] => {
        if (!id || !logOf) return [];
        return [
          {
            names: [redactor.text(name), String(id)],
            line: index === 0 ? lineOf(cause) : undefined,
            redactor,
            open: () => logOf(id),
          },
        ];
      }),
    );
    this.#add(logs);
  }

  /** A run's archive holds a log for each job, and any other file is one log. */
  async addFile(path: string, file: string, { causes }: Diagnosis, redactor: Redactor): Promise<void> {
    const sources = await logFiles(file);
    const logs = sources.map((source): DiagnosedLog => {
      const isOnly = sources.length === 1;
      const own = causes.filter(({ jobs }) => isOnly || jobs.some(({ name }) => name === source.name));
      const jobNames = isOnly ? own.flatMap(({ jobs }) => jobs.map(({ name }) => redactor.text(name))) : [];
      const open = async (folders: Folders) => {
        // The roots may have changed since, or the file have become a link.
        await allowedFile(file, folders);
        return source.open();
      };
      const quoted = own.find(({ jobs }) => isOnly || jobs[0]?.name === source.name);
      return { names: [isOnly ? path : source.name, ...jobNames], line: quoted && lineOf(quoted), redactor, open };
    });
    this.#add(logs.sort((a, b) => Number(b.line !== undefined) - Number(a.line !== undefined)));
  }

  find(job: string | undefined): DiagnosedLog {
    const log = this.#logs.find(({ names }) => job === undefined || names.includes(job));
    if (log) return log;
    const known = unique(this.#logs.map(({ names }) => names[0]));
    throw new FaultlineError(
      'invalid_input',
      job === undefined ? 'No job has been diagnosed.' : `The job ${job} has not been diagnosed.`,
      {
        hint: known.length > 0 ? `Choose from ${listOf(known, 20)}.` : 'Call `diagnose_ci` or `diagnose_log` first.',
      },
    );
  }

  #add(logs: readonly DiagnosedLog[]): void {
    this.#logs = [...logs, ...this.#logs].slice(0, MAX_LOGS);
  }
}

function lineOf({ source, failures: [{ evidence }] }: Cause): number | undefined {
  return source && evidence[0].number;
}
