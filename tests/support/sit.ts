let requests = 0;

/** A device that holds those seats, and keeps what it is sent. */
export function sit(room, ...seats) {
  const messages = [];
  const connection = room.connect(seats, (message) => messages.push(message));
  const device = {
    messages,
    close: connection.close,
    get sees() {
      return messages.findLast(({ type }) => type === "snapshot").snapshot;
    },
    /** Gives "accepted" or the refusal's code. */
    async ask(type, fields = {}) {
      const { id: table, sequence } = device.sees.table ?? { id: "none", sequence: 0 };
      const request = { type, id: `request-${++requests}`, table, sequence, ...fields };
      await connection.request(request);
      const answer = messages.findLast(({ id }) => id === request.id);
      return answer.refusal?.code ?? answer.type;
    },
    add: (add, fields = {}) => device.ask("move", { move: { add }, ...fields }),
  };
  return device;
}
