export { directoryRepository } from './adapters/files/directory.js';
export type { FileList, Repository } from './model/repository.js';
export { analyze, analyzeLog, trends, type AnalyzeLogOptions, type AnalyzeOptions, type LogInput, type Result, type TrendsOptions, } from './apps/library.js';
export { analysisSchema, type Analysis, type FixStep, type Job, type Location, type Metadata, } from './schema/analysis.js';
export { jsonSchema } from './schema/json-schema.js';
export { FaultlineError, envelopeSchema, problemSchema, type Envelope, type Problem } from './schema/problem.js';
export { outputSchema, reportFileSchema, reportSchema, type Output, type Report, type ReportFile, } from './schema/report.js';
export { FAILURE_TYPES, SEVERITIES, TAXONOMY, type FailureType, type Severity, type Subtype, } from './schema/taxonomy.js';
export { trendsSchema, type Trends } from './schema/trends.js';
/** What `dist/action.js` runs. */
export declare function runAction(): Promise<void>;
/** What `dist/cli.js` runs. */
export declare function runCli(): Promise<void>;
