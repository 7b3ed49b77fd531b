// Starts the Chromium that is installed, with a name for the server that is not `localhost`.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { HOST_NAME } from "./server.js";

export function launchChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: [`--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1`, "--disable-gpu", "--disable-quic"],
    // Real phones keep a page that Back may return to.
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });
}
