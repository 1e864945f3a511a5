import { defineConfig, type Plugin } from 'vite';

const LICENSES = 'licenses.txt';

/** Vite gathers the licences of bundled scripts, but not that of a font, which must travel with it too. */
const fontLicense: Plugin = {
  name: 'font-license',
  async writeBundle({ dir }): Promise<void> {
    const { id = '' } = (await this.resolve('@fontsource-variable/fredoka/LICENSE')) ?? {};
    await this.fs.appendFile(
      `${dir}/${LICENSES}`,
      `\n## Fredoka\n\n${await this.fs.readFile(id, { encoding: 'utf8' })}`,
    );
  },
};

export default defineConfig({
  plugins: [fontLicense],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // The content security policy allows no font in a data URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: LICENSES },
  },
});
