@Increment({ name: 'Frost', effect: 'For 2 stamina, turns water and lava within 2 tiles to meadow. Every sixth turn.' })
class Frost extends Walker {
  @Skill({ name: 'Frost', cooldown: 5 })
  frost(): void {
    if (!this.spend(2)) return;
    for (const tile of this.around(2))
      if (tile.terrain === 'water' || tile.terrain === 'lava') this.reshape(tile, 'meadow');
    this.say('The ground freezes over.');
  }
}
