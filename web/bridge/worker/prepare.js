// A short-lived worker that makes the snapshot for later visits, away from the game in progress.
import { fetchPython } from "./python.js";
import { storeSnapshot } from "./snapshot.js";

addEventListener("message", ({ data: cacheName }) => {
  storeSnapshot(fetchPython, cacheName)
    .catch((error) => console.warn("Return visits will start the slower way.", error))
    .finally(close);
});
