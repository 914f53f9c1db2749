import { code, listOf } from '../../../base/prose.js';
import { shellWord } from '../../../base/shell.js';
import type { DependencyFact } from '../../../model/facts/dependency.js';
import type { JobFacts, Step } from '../../../model/log.js';
import type { ManagerTraits } from '../../../model/managers.js';

/** What advice on a dependency depends on, beside the fact. */
export interface Context {
  traits: ManagerTraits;
  /** The command that makes the fix, where the reader knows a better one than the manager's usual. */
  command: string | undefined;
  step: Step;
  facts: JobFacts;
}

/** One of a manager's commands for a package, as a code span. */
export function commandFor(template: string, name: string): string {
  return code(
    template.replace('%', () => shellWord(name)),
    200,
  );
}

export function namesOf({ name, others = [] }: DependencyFact): string {
  return listOf([name, ...others].filter(Boolean).map((each) => code(each)));
}

/** A package without the version that tools append to it: `cart@1.2`, `cart==1.2`, `cart-1.2`, `shop:cart:1.2`. */
export function withoutVersion(spec: string): string {
  return spec.split(/(?<=.)(?:@|[=<>~]=|[-: ]v?(?=\d+\.\d))/, 1).join('');
}

/** ` in `Cargo.toml``, where the manager has one manifest. */
export function inManifest({ manifest }: ManagerTraits): string {
  return manifest ? ` in ${code(manifest)}` : '';
}

/** What runs there comes from the image, whatever the workflow sets up. */
export function buildsImage({ title, script }: Step): boolean {
  return [title, ...script].some((text) =>
    /build-push-action|\b(?:docker|podman)[ -](?:buildx |compose )?build\b/.test(text),
  );
}
