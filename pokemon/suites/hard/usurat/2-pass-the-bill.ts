@Increment({
  name: 'Pass the Bill',
  effect: 'Has extra power equal to its debt, up to 80, and clears that much debt if it lands.',
})
class PassTheBill extends Usurat {
  @Move({ name: 'Pass the Bill', type: 'Dark', category: 'Physical', power: 50, accuracy: 100, tags: ['contact'] })
  passTheBill(): void {
    const passed = Math.min(this.debt, 80);
    if (this.strike({ power: 50 + passed }).landed) this.debt -= passed;
  }
}
