@Increment({ name: 'Loose Skin', effect: 'It cannot take a critical hit.' })
class LooseSkin extends Slimeknot {
  override acceptsCritical(_move: Move): boolean {
    return false;
  }
}
