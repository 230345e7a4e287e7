/** Time is measured on the CPU, so that a busy machine fails nothing. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
