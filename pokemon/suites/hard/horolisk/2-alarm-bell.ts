@Increment({ name: 'Alarm Bell', effect: 'Two turns later, the foe loses 1/4 of its max HP and wakes up.' })
class AlarmBell extends Horolisk {
  @Move({ type: 'Steel', category: 'Status', accuracy: 100 })
  alarmBell(): void {
    if (this.foe.hasMark('Alarm Bell')) {
      this.failMove();
      return;
    }
    if (!this.strike().landed) return;
    this.foe.mark('Alarm Bell', {
      turns: 3,
      onEnd: (expired) => {
        if (!expired) return;
        this.foe.damage(this.foe.maxHp / 4);
        this.foe.cure('sleep');
      },
    });
  }
}
