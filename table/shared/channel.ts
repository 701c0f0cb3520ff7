/** Options for both ends of a connection: only JSON crosses it, and an error crosses as its message. */
export const JSON_CHANNEL = {
  timeout: -1,
  serialize: (message: unknown): string =>
    JSON.stringify(message, (_, value: unknown) => (value instanceof Error ? { message: value.message } : value)),
  deserialize: (text: string): unknown => {
    const message = JSON.parse(text) as { e?: { message: string } };
    return message.e ? { ...message, e: new Error(message.e.message) } : message;
  },
};
