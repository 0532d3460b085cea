// dist/print holds the files that printing asks its host for.
import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);

for (const name of ['DejaVuSans', 'DejaVuSans-Bold', 'DejaVuSansMono', 'DejaVuSansMono-Bold'])
  cpSync(resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`), `dist/print/fonts/${name}.ttf`);
cpSync('src/host/node/no-system-fonts.conf', 'dist/print/no-system-fonts.conf');
