"""A socket on which the test decides when frames arrive, and whether those sent get through."""

UNRELIABLE_SOCKET = """
window.line = { held: null, losesSent: false };
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    line.socket = this;
    this.addEventListener("message", (event) => {
      if (!line.held) return;
      event.stopImmediatePropagation();
      line.held.push(event.data);
    });
  }
  send(frame) {
    if (!line.losesSent) super.send(frame);
  }
};
line.release = () => {
  const held = line.held;
  line.held = null;
  for (const data of held) line.socket.dispatchEvent(new MessageEvent("message", { data }));
};
line.drop = () => {
  Object.assign(line, { held: null, losesSent: false });
  line.socket.close();
};
"""
