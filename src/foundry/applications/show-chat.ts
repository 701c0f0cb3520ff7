/** Opens the chat log. Foundry starts with its sidebar closed, and shows a new message for only a few seconds. */
export function showChat(): void {
  ui.sidebar?.changeTab("chat", "primary");
  ui.sidebar?.expand();
}
