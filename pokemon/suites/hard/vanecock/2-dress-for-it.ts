@Increment({ name: 'Dress for It', effect: "In weather, its types are Flying and the weather's own type." })
class DressForIt extends Vanecock {
  private weatherType(): TypeName | undefined {
    const { weather } = this.field;
    return weather && ({ rain: 'Water', sun: 'Fire', sand: 'Rock', snow: 'Ice' } as const)[weather];
  }

  override getTypes(): readonly TypeName[] {
    const type = this.weatherType();
    return type ? ['Flying', type] : super.getTypes();
  }
}
