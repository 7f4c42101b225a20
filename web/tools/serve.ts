// Serves dist/ until stopped: npm run serve [PORT]

import { Host } from "./host";

console.log(`The game is at ${await new Host().listen(Number(process.argv[2] ?? 8000))}`);
