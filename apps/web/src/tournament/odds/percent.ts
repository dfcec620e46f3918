/** A chance as a percentage. Rounding must not make certain what is only likely. */
export function percent(chance: number, decimals: number = 2): string {
  const step = 10 ** -decimals;
  const share = 100 * chance;
  if (share > 0 && share < step) return `<${step.toFixed(decimals)}%`;
  if (share > 100 - step && share < 100) return `>${(100 - step).toFixed(decimals)}%`;
  return `${share.toFixed(decimals)}%`;
}
