export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** `2026-03-01T12:00:00Z`, as GitHub writes it. Such texts sort as their times do. */
export function timestamp(time: number): string {
  return `${new Date(time).toISOString().slice(0, 19)}Z`;
}

export function rounded(minutes: number): number {
  return Math.round(minutes * 100) / 100;
}
