import { setFlagsFromString } from 'node:v8';

/** Left alone, V8 lets the heap reach four times what is in use, and logs that stream by soon fill that. */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=50');
}
