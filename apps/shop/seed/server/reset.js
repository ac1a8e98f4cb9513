import fs from 'node:fs';

fs.rmSync(new URL('../var/journal.json', import.meta.url), { force: true });
console.log('Back to the files in data/. Restart the server if it is running.');
