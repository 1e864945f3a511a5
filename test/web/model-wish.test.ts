import { fence, type ModelServer, startModelServer } from '../support/model-server.ts';
import { describeInBrowser } from './support/chromium.ts';
import { PHONE, useGame } from './support/game.ts';
import { button, expectAccessible, hatch, heading, logOf, move, reachTurn, wish, wishBox } from './support/play.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const TAUNTS = `@Increment({ name: 'Taunts', effect: '${MARKUP}' })
class Taunts extends Pip {
${Array.from({ length: 38 }, (_, index) => `  @Move({ type: 'Dark', category: 'Status' })\n  taunt${index + 10}(): void { this.say('${MARKUP}'); }`).join('\n')}
}`;

describeInBrowser('a wish that goes to a model', () => {
  let model: ModelServer;
  beforeAll(async () => {
    model = await startModelServer();
  });
  afterAll(() => model.close());
  const game = useGame(() => [
    '--laws',
    'open',
    '--proxy',
    'openai',
    '--model',
    'scripted',
    '--base-url',
    model.baseUrl.openai,
  ]);

  test('goes on through a reload, and its 40 moves and its markup are safe to fight with', async () => {
    let release: (reply: string) => void;
    const held = new Promise<string>((resolve) => {
      release = resolve;
    });
    model.script(() => held);
    const page = await game.visit(PHONE);
    await hatch(page, 'Pip');
    expect(await page.locator('.wish-form').textContent()).toContain('openai proxy, with scripted');
    await wish(page, `Jeer ${MARKUP}`);
    await page.getByText('Writing your wish as code…').waitFor();
    await page.reload();
    await heading(page, `“Jeer ${MARKUP}”`).waitFor();
    await expectAccessible(page);

    release(fence(TAUNTS));
    await button(page, 'Fight with it').waitFor();
    expect(model.requests).toHaveLength(1);
    expect(await page.locator('main img').count()).toBe(0);
    await expectAccessible(page);

    await button(page, 'Fight with it').click();
    await button(page, 'Instant').click();
    expect(await page.locator('.move').count()).toBe(40);
    await expectAccessible(page);
    await page.getByLabel('Find a move').fill('taunt 27');
    expect(await page.locator('.move').count()).toBe(1);
    await move(page, '27').click();
    await reachTurn(page, 2);
    expect(await logOf(page)).toContain(`Pip: “${MARKUP}”`);
    expect(await page.locator('main img').count()).toBe(0);
  });

  test('keeps its text when the model declines it', async () => {
    model.script('DECLINE: There are no spaceships here.');
    const page = await game.visit();
    await hatch(page, 'Pip');
    await wish(page, 'Give me a spaceship');
    expect(await page.getByRole('alert').textContent()).toContain('There are no spaceships here.');
    expect(await wishBox(page).inputValue()).toBe('Give me a spaceship');
    await expectAccessible(page);
  });
});
