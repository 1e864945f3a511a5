@Increment({ name: 'Technician', effect: 'Attacks of 60 power or less have 1.5 times their power.' })
class Technician extends Scizor {
  override getPower(move: Move): number {
    return super.getPower(move) * (move.power <= 60 ? 1.5 : 1);
  }
}
