import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mapPage, mapRoles } from '../../lab/index.ts';
import { pokemon } from '../../pokemon/index.ts';
import { CODE, topicEmbedder, writeRoles } from '../support/embeddings.ts';
import { describeInBrowser, launchChromium } from './support/chromium.ts';

const MARKUP = '"></template></script><img src=x>';

describeInBrowser('the map', () => {
  const root = mkdtempSync(join(tmpdir(), 'delta-map-'));
  let browser;
  let page;
  let content;
  beforeAll(async () => {
    const pool = writeRoles(join(root, 'pool'), [
      [MARKUP, `fire ${MARKUP}`, `${CODE.status} /* ${MARKUP} */`, 'synthetic'],
      ['Drop', 'water', CODE.healing, 'co-designed'],
    ]);
    const suite = writeRoles(join(root, 'suite'), [
      ['Rain', 'water!', CODE.healing],
      ['Tide', 'water!!', CODE.healing],
    ]);
    content = mapPage(await mapRoles(pokemon, { pools: [pool], suites: [suite], embedder: topicEmbedder }));
    browser = await launchChromium();
  });
  beforeEach(async () => {
    page = await browser.newPage();
    await page.setContent(content);
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(root, { recursive: true });
  });
  const point = (space, role) => page.locator(`#${space} .point[data-role="${role}"]`);
  const pointedAt = () => page.locator('.pointer:not([hidden]) text').allTextContents();

  test('pointing marks a role in both plots, and a click shows its text as text', async () => {
    await point('semantics', 0).hover();
    expect(await pointedAt()).toEqual([MARKUP, MARKUP]);
    await point('interest', 0).click();
    expect(await page.textContent('#reader h2')).toBe(MARKUP);
    expect(await page.textContent('#reader pre')).toContain(`/* ${MARKUP} */`);
    expect(await page.locator('img').count()).toBe(0);
  });

  test('the keyboard reaches another role and opens it', async () => {
    await point('semantics', 0).focus();
    const seen = new Set();
    for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']) {
      await page.keyboard.press(key);
      await page.keyboard.press('Enter');
      const name = await page.textContent('#reader h2');
      expect(await pointedAt()).toEqual([name, name]);
      seen.add(name);
    }
    expect(seen.size).toBeGreaterThan(1);
  });

  test('the legend hides a source, and the menu shows the gaps of one source', async () => {
    await page.getByRole('checkbox', { name: 'synthetic' }).uncheck();
    expect([await point('interest', 0).isVisible(), await point('interest', 1).isVisible()]).toEqual([false, true]);
    const drawn = () => page.locator('#interest .regions:not([hidden]) .halo').count();
    expect(await drawn()).toBe(0);
    await page.selectOption('#basis', { label: 'synthetic alone' });
    expect(await drawn()).toBe(1);
    expect(await page.innerText('section:not([hidden])')).toMatch(/synthetic alone[\s\S]*Rain[\s\S]*healing/);
  });
});
