import { duel, lost, statusMove } from './support.ts';

test.each([
  ['weather', 'setWeather', 'rain'],
  ['terrain', 'setTerrain', 'misty'],
])('%s counts the turn that set it, is not renewed, and can be endless or cleared', async (kind, set, value) => {
  const { me, turn } = await duel(statusMove('Call', `this.field.${set}('${value}', 2);`));
  const after = (name) => [turn(name), me.field[kind]][1];
  expect([after('Call'), after('Call')]).toEqual([value, undefined]);
  expect([me.field[set](value, Infinity), me.field[set](value)]).toEqual([true, false]);
  expect(Array.from({ length: 9 }, () => after('Wait')).at(-1)).toBe(value);
  expect([me.field[set](undefined), me.field[kind]]).toEqual([true, undefined]);
});

test('grassy terrain heals a sixteenth, but not the airborne', async () => {
  const { me, foe, turn } = await duel('', 'isAirborne() { return true; }');
  me.field.setTerrain('grassy');
  for (const role of [me, foe]) role.damage(100);
  turn();
  expect([lost(me), lost(foe)]).toEqual([82, 100]);
});
