@Increment({
  name: 'Twist and Bite',
  effect: 'Usually goes last. Has 120 power if a contact move was the last to hit it this turn.',
})
class TwistAndBite extends Ratelrage {
  @Move({
    name: 'Twist and Bite',
    type: 'Dark',
    category: 'Physical',
    power: 60,
    accuracy: 100,
    priority: -1,
    tags: ['contact', 'bite'],
  })
  twistAndBite(): void {
    this.strike({ power: this.history.hitThisTurn?.move.has('contact') ? 120 : 60 });
  }
}
