const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** `Mar 1`, in UTC. */
export function dayOf(time: string): string {
  const date = new Date(time);
  return `${MONTHS[date.getUTCMonth()] ?? ''} ${date.getUTCDate()}`;
}

/** `40 s`, `45 min`, `2.5 h`, `3.2 days`. */
export function duration(minutes: number): string {
  const hours = minutes / 60;
  if (minutes > 0 && minutes < 1) return `${Math.round(minutes * 60)} s`;
  if (hours < 2) return `${Math.round(minutes)} min`;
  return hours < 72 ? `${Number(hours.toFixed(1))} h` : `${Number((hours / 24).toFixed(1))} days`;
}
