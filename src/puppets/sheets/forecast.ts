export async function openForecast(_options?: object): Promise<void> {
  throw new Error("The forecast window is not written yet.");
}
