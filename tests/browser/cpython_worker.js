// Served in place of bridge/worker/main.js. It passes on what the page and cpython_worker.py say.
const socket = new WebSocket(`ws://${location.host}/engine`);
socket.onmessage = ({ data }) => postMessage(JSON.parse(data));
addEventListener("message", ({ data }) => socket.send(data));
