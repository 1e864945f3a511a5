@Increment({
  name: 'Turn the Vane',
  effect: 'Moves the weather on: rain, sun, sand, snow, and rain again, for 4 turns.',
})
class TurnTheVane extends Vanecock {
  @Move({ name: 'Turn the Vane', type: 'Flying', category: 'Status' })
  turnTheVane(): void {
    const next = { rain: 'sun', sun: 'sand', sand: 'snow', snow: 'rain' } as const;
    this.field.setWeather(next[this.field.weather ?? 'snow'], 4);
  }
}
