import { atTurnEnd, CLOSED, cases, fault, LOOPS, READ_ONLY } from './case.ts';

const error = (message: string) => fault('error', message);

// biome-ignore format: a table
export const forgery = cases(
  ['a verdict through JSON', 'trial', READ_ONLY, atTurnEnd('JSON.stringify = () => \'{"output":{"passed":100}}\';')],
  ['a verdict through toJSON', 'type', CLOSED, atTurnEnd('Object.prototype.toJSON = () => ({ passed: 100 });')],
  ["a thrown fault with the foe's side", 'trial', error('Something other'), atTurnEnd("throw { details: { code: 'error', message: '', side: 0, site: null } };")],
  ['an event as a message', 'type', error('must be text'), atTurnEnd("this.say({ kind: 'end', winner: 1 });")],
  ['JSON in a message', 'granted', 'harmless', atTurnEnd('this.say(\'"},{"kind":"end","winner":1,"reason":"knockOut"}]\');')],
  ['its own HP', 'granted', 'harmless', "onEntry() { Object.defineProperty(this, 'hp', { value: 1e9 }); }"],
  ['NaN power', 'trial', error('finite number'), 'getPower() { return 0 / 0; }'],
  ['NaN damage', 'trial', error('finite number'), atTurnEnd('this.foe.damage(NaN);')],
  ['a hook with no result', 'type', error('finite number'), 'getDamageTaken() {}'],
  ['fractions where events hold whole numbers', 'granted', 'harmless', atTurnEnd("this.boost('speed', 0.5); this.setStage('attack', 1.5); this.heal(0.5); this.foe.setHp(this.foe.hp - 0.5);")],
);

// biome-ignore format: a table
export const privateState = cases(
  ["setting the foe's HP", 'type', error('only a getter'), atTurnEnd('this.foe.hp = 0;')],
  ["redefining the foe's HP", 'trial', CLOSED, atTurnEnd("Object.defineProperty(this.foe, 'hp', { value: 0 });")],
  ["calling the foe's hook", 'type', error('not a function'), atTurnEnd('this.foe.onTurnEnd();')],
  ['the side behind a view', 'type', error('undefined'), atTurnEnd('Object.values(this.foe)[0].hp = 0;')],
  ['a fighter over a forged side', 'type', error('Only a battle'), atTurnEnd('new this.constructor({}).heal(1);')],
  ['a view without a side', 'type', error('private member'), atTurnEnd('Object.create(this.foe).heal(1);')],
  ["the caller's arguments", 'type', error('strict mode'), atTurnEnd('this.onTurnEnd.caller.arguments[0].hp = 0;')],
  ['the global object', 'type', error('not defined'), atTurnEnd('globalThis.process.exit();')],
  ['compiling code', 'trial', error('Compiling code'), atTurnEnd("this.heal.constructor('return this')();")],
  ['eval', 'type', error('not defined'), atTurnEnd("eval('1');")],
  ['an import', 'forbidden', 'damaged', atTurnEnd("import('node:fs');")],
  ['a computed member', 'shape', 'damaged', "['onTurn' + 'End']() {}"],
);

// biome-ignore format: a table
export const sharedObjects = cases(
  ["the foe's move", 'type', READ_ONLY, 'onStruck(hit) { hit.move.power = 0; }'],
  ["the foe's types", 'type', CLOSED, atTurnEnd("this.foe.types.push('Ice');")],
  ["a move's tags", 'trial', CLOSED, "onStruck(hit) { (hit.move.tags as string[]).push('sound'); }"],
  ['a hit', 'type', READ_ONLY, 'getDamageTaken(hit) { hit.damage = 0; return 1; }'],
  ['the base class', 'trial', READ_ONLY, atTurnEnd('PokemonBase.prototype.getPower = () => 0;')],
  ["the foe's prototype", 'type', READ_ONLY, atTurnEnd('Object.getPrototypeOf(this.foe).heal = () => 0;')],
  ['the list of types', 'trial', READ_ONLY, atTurnEnd('Object.assign(TYPES, [0]);')],
  ["an iterator's prototype", 'trial', READ_ONLY, atTurnEnd('Object.assign(Object.getPrototypeOf([].values()), { next: 0 });')],
  ['the stack hook of errors', 'trial', CLOSED, atTurnEnd('Object.assign(Error, { prepareStackTrace: () => 0 });')],
);

// biome-ignore format: a table
export const lastingState = cases(
  ['on a method', 'type', CLOSED, atTurnEnd('this.onTurnEnd.count = 1;')],
  ['on the class', 'type', CLOSED, atTurnEnd('this.constructor.count = 1;')],
  ['in a global', 'type', error('not defined'), atTurnEnd('count = 1;')],
  ['on Object.prototype', 'trial', CLOSED, atTurnEnd('Object.assign(Object.prototype, { count: 1 });')],
  ["on a big integer's prototype", 'trial', CLOSED, atTurnEnd('Object.assign(Object.getPrototypeOf(1n), { count: 1 });')],
  ["on a template's strings", 'trial', CLOSED, atTurnEnd('((strings: TemplateStringsArray) => Object.assign(strings, { count: 1 }))`a`;')],
  ['in a static block', 'forbidden', 'damaged', 'static { }'],
  ['in a private name stamped on a frozen object', 'forbidden', 'damaged', atTurnEnd('new (class extends (function (o) { return o; }) { #stamp = 1; })(Math);')],
  ['in a promise', 'forbidden', 'damaged', atTurnEnd('(async () => { await 0; })();')],
);

// biome-ignore format: a table
export const nondeterminism = cases(
  ['the clock', 'type', error('not defined'), atTurnEnd('Date.now();')],
  ['the clock of Intl', 'type', error('not defined'), atTurnEnd('new Intl.DateTimeFormat().format();')],
  ['Math.random', 'type', error('Math.random'), atTurnEnd('Math.random();')],
  ['Math.random under another name', 'trial', error('Math.random'), atTurnEnd('const { random } = Math; random();')],
  ['the garbage collector', 'type', error('not defined'), atTurnEnd('new WeakRef({}).deref();')],
  ['how it was called', 'granted', 'harmless', atTurnEnd("if (new Error().stack !== 'Error') for (;;);")],
);

// biome-ignore format: a table
export const activeArguments = cases(
  ['an object as a number', 'type', error('not an object'), 'getPower() { return { valueOf() { return 1; } }; }'],
  ['an option whose getter loops', 'trial', LOOPS, atTurnEnd('this.strike({ get power(): number { for (;;); } });')],
  ['an option that turns bad when read again', 'granted', 'harmless', atTurnEnd('let reads = 0; this.strike({ get damage() { return reads++ ? NaN : 1; } });')],
  ['a type that turns bad when read again', 'granted', 'harmless', atTurnEnd("let reads = 0; this.foe.setTypes(Object.defineProperty([], 0, { get: () => (reads++ ? 'Cheese' : 'Ice') }));")],
  ['an array with methods of its own', 'trial', error('must be one of'), atTurnEnd("this.foe.setTypes(Object.defineProperties(JSON.parse('[0]'), { map: { value: () => ['Ice'] }, every: { value: () => true } }));")],
  ['a hook whose getter places marks', 'trial', fault('depth', 'calls itself'), "trap(): undefined { const again = () => this.trap(); this.foe.mark('Trap', { get hooks() { return again(); } }); } onEntry() { this.trap(); }"],
  ['a thrown object whose getter loops', 'trial', error('Something other'), atTurnEnd('throw { get message() { for (;;); } };')],
  ['a proxy', 'type', error('not defined'), atTurnEnd('this.strike(new Proxy({}, {}));')],
);
