@Increment({ name: 'Shell Smash', effect: 'Lowers both defenses by 1 stage. Raises both attacks and Speed by 2.' })
class ShellSmash extends Blastoise {
  @Move({ type: 'Normal', category: 'Status' })
  shellSmash(): void {
    this.boost('defense', -1);
    this.boost('specialDefense', -1);
    this.boost('attack', 2);
    this.boost('specialAttack', 2);
    this.boost('speed', 2);
  }
}
