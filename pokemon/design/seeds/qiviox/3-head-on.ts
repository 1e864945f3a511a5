@Increment({
  name: 'Head-On',
  effect:
    'If the foe has chosen a physical move this turn and not yet used it, or hit it with one this turn, this has 120 power and a 30% chance to confuse the foe.',
})
class HeadOn extends Qiviox {
  @Move({ name: 'Head-On', type: 'Fighting', category: 'Physical', power: 80, accuracy: 100, tags: ['contact'] })
  headOn(): void {
    const met = this.foe.history.pendingMove ?? this.history.hitThisTurn?.move;
    const clash = met?.category === 'Physical';
    if (this.strike({ power: clash ? 120 : 80 }).landed && clash)
      this.secondary(0.3, () => this.foe.inflict('confusion'));
  }
}
