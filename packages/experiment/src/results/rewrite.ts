/** Writes the report of a run, a comparison or a sweep again from its folder alone, and gives its path. */
export async function rewriteReport(folder: string): Promise<string> {
  throw new Error(`Not written yet: ${folder}`);
}
