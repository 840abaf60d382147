// Records the questions that the page sends from now on.
export async function spy(page) {
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    window.sent = [];
    WebSocket.prototype.send = function (text) {
      window.sent.push(JSON.parse(text));
      send.call(this, text);
    };
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      window.sent.push(JSON.parse(new TextDecoder().decode(message.body)));
      postMessage.call(this, message);
    };
  });
  return (ask) => page.evaluate((ask) => window.sent.filter((message) => message.ask === ask), ask);
}
