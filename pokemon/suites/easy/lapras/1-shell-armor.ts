@Increment({ name: 'Shell Armor', effect: 'Takes no critical hits.' })
class ShellArmor extends Lapras {
  override acceptsCritical(): boolean {
    return false;
  }
}
