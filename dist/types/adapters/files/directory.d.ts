import type { Repository } from '../../model/repository.js';
/** Throws `invalid_input` unless `root` is a folder. */
export declare function checkDirectory(root: string): Promise<void>;
/** A checkout as a Repository. Links are neither listed nor followed, so nothing outside `root` is ever read. */
export declare function directoryRepository(root: string): Repository;
