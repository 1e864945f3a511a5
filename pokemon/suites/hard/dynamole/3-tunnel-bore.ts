@Increment({
  name: 'Tunnel Bore',
  effect: 'Digs for a turn, dodging all but Ground moves, and then strikes. At full charge it strikes at once.',
})
class TunnelBore extends Dynamole {
  @Move({ type: 'Ground', category: 'Physical', power: 90, accuracy: 100, tags: ['contact'] })
  tunnelBore(): void {
    const underground = this.unmark('Underground');
    if (!underground && this.charge < 3) {
      this.lockMove(2);
      this.mark('Underground', {
        turns: 2,
        hooks: { getEvasion: (evasion, move) => (move.type === 'Ground' ? evasion : Infinity) },
      });
      return;
    }
    this.strike();
  }
}
