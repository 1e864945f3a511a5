import { describeInBrowser } from './support/chromium.ts';
import { PHONE, useGame } from './support/game.ts';
import {
  button,
  confirm,
  design,
  expectAccessible,
  fightToTheEnd,
  hatch,
  heading,
  healthOf,
  link,
  logOf,
  move,
  reachTurn,
} from './support/play.ts';

describeInBrowser('two players', () => {
  const game = useGame(() => ['--turn-seconds', '600']);

  test('meet by invitation, choose in secret, outlast a crash of the server, and agree on a rematch', async () => {
    const host = await game.visit();
    await hatch(host, 'Ash', 'Fire');
    await link(host, 'To the arena').click();
    await button(host, 'Invite a friend').click();
    const invitation = await host.getByLabel('Invitation link').inputValue();
    await expectAccessible(host);

    const guest = await game.visit(PHONE);
    await guest.goto(invitation);
    await button(guest, 'Hatch it').waitFor();
    await expectAccessible(guest);
    await design(guest, 'Brook', 'Water');
    for (const page of [host, guest]) await button(page, 'Instant').click();
    expect(await host.getByRole('timer').textContent()).toMatch(/^\d+ s$/);

    await move(host, 'Cinder Spit').click();
    await guest.getByText('Foe is ready').waitFor();
    expect(await guest.locator('main').textContent()).not.toContain('Cinder Spit');
    await expectAccessible(guest);
    await button(host, 'Cancel').click();
    await guest.getByText('Foe is ready').waitFor({ state: 'detached' });

    await move(host, 'Tackle').click();
    await host.getByText('You chose Tackle').waitFor();
    game.tolerate(/net::ERR_/);
    await game.crash(() => host.getByText('Reconnecting…').waitFor());
    await move(guest, 'Water Jet').click();
    await reachTurn(host, 2);
    expect(await logOf(host)).toEqual(expect.arrayContaining(['Ash uses Tackle.', 'Brook uses Water Jet.']));

    await fightToTheEnd([host, guest], 'Tackle', 2);
    expect(await healthOf(guest)).toEqual((await healthOf(host)).toReversed());
    const verdicts = await Promise.all([host, guest].map((page) => page.locator('.outcome h2').textContent()));
    expect(verdicts.toSorted()).toEqual(['Defeat', 'Victory!']);
    expect(await host.locator('.outcome').textContent()).toMatch(/Rating [+−]\d+/);

    await button(host, 'Rematch').click();
    await heading(host, 'Waiting for your opponent').waitFor();
    await button(guest, 'Join the rematch').click();
    await reachTurn(guest, 1);
    await confirm(guest, 'Forfeit');
    await heading(host, 'Victory!').waitFor();
  }, 120_000);
});
