export function cssUrl(address: string): string {
  return `url("${address}")`;
}
