// Typst reads the print templates from dist/print, beside the code that hands them their data.
import { cpSync } from 'node:fs';

cpSync('src/output/print/templates', 'dist/print', { recursive: true });
