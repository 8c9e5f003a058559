/** Downloads and decodes a sound file. One that fails gives nothing, since play goes on without it. */
export async function fetchRecording(
  context: BaseAudioContext,
  url: string,
): Promise<AudioBuffer | undefined> {
  try {
    const response = await fetch(url);
    return response.ok ? await context.decodeAudioData(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}
