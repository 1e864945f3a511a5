@Increment({ name: 'Hive Raid', effect: 'It takes recoil of 1/4 of the damage dealt.' })
class HiveRaid extends Ratelrage {
  @Move({ type: 'Normal', category: 'Physical', power: 110, accuracy: 95, tags: ['contact'] })
  hiveRaid(): void {
    const { landed, damage } = this.strike();
    if (landed) this.recoil(damage / 4);
  }
}
