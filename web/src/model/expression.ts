/** The expressions of exhibit files. docs/exhibits.md lists what they can say. */
import type { Run } from '../engine/types.ts';
import type { Amount } from './exhibit.ts';
import { countOf, lookUp, type Value } from './facts.ts';
import type { Values } from './state.ts';

interface Scope {
  run: Run;
  tic: number;
  values?: Values;
}
type Term = (scope: Scope) => Value;
type Operator = (a: number, b: number) => number | boolean;

const RADIANS = Math.PI / 180;

/** From the loosest binding to the tightest. */
const operators: Record<string, Operator>[] = [
  { '|': (a, b) => a || b },
  { '&': (a, b) => a && b },
  {
    '=': (a, b) => a === b,
    '!=': (a, b) => a !== b,
    '<': (a, b) => a < b,
    '>': (a, b) => a > b,
    '<=': (a, b) => a <= b,
    '>=': (a, b) => a >= b,
  },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => a / b, '%': (a, b) => ((a % b) + b) % b },
];

const arithmetic: Record<string, (...numbers: number[]) => number> = {
  abs: Math.abs,
  min: Math.min,
  max: Math.max,
  round: Math.round,
  floor: Math.floor,
  hypot: Math.hypot,
  sin: (degrees) => Math.sin(degrees * RADIANS),
  cos: (degrees) => Math.cos(degrees * RADIANS),
};

function call(name: string, parts: Term[]): Term | undefined {
  const [first, second] = parts;
  if (name === 'at') return (scope) => second({ ...scope, tic: Number(first(scope)) });
  if (name === 'count') return (scope) => countOf(scope.run, scope.tic, String(first(scope)));
  if (name === 'rule') return (scope) => Number(scope.run.rules.switches.includes(String(first(scope))));
  return arithmetic[name] && ((scope) => arithmetic[name](...parts.map((part) => Number(part(scope)))));
}

function parse(text: string): Term {
  const tokens: string[] = text.match(/'[^']*'|[\w.]+|[<>!]=|\S/g) ?? [];
  const take = (token: string) => tokens[0] === token && tokens.shift();
  const fail = (): never => {
    throw new Error(`The expression "${text}" cannot be read.`);
  };

  function operand(): Term {
    const token = tokens.shift() ?? fail();
    if (token === '-' || token === '!') {
      const inner = operand();
      return token === '-' ? (scope) => -inner(scope) : (scope) => Number(!inner(scope));
    }
    if (token === '(') return list()[0];
    if (token[0] === "'") return () => token.slice(1, -1);
    if (/^\d/.test(token)) return () => Number(token);
    if (!/^\w/.test(token)) fail();
    if (take('(')) return call(token, list()) ?? fail();
    return ({ run, tic, values }) => values?.[token] ?? lookUp(run, tic, token);
  }

  function list(): Term[] {
    const parts = [choice()];
    while (take(',')) parts.push(choice());
    return take(')') ? parts : fail();
  }

  function binary(level: number): Term {
    if (level === operators.length) return operand();
    let term = binary(level + 1);
    while (Object.hasOwn(operators[level], tokens[0])) {
      const [left, apply, right] = [term, operators[level][tokens.shift() as string], binary(level + 1)];
      term = (scope) => {
        const result = apply(left(scope) as number, right(scope) as number);
        return typeof result === 'boolean' ? Number(result) : result;
      };
    }
    return term;
  }

  function choice(): Term {
    const condition = binary(0);
    if (!take('?')) return condition;
    const [yes, no] = [choice(), take(':') ? choice() : fail()];
    return (scope) => (condition(scope) ? yes : no)(scope);
  }

  const term = choice();
  return tokens.length > 0 ? fail() : term;
}

const parsed = new Map<string, Term>();

/** A name that the run lacks gives NaN, which counts as false. `values` stand in for the scene's own. */
export function evaluateValue(amount: Amount, run: Run, tic = run.endTic, values?: Values): Value {
  if (typeof amount === 'number') return amount;
  const term = parsed.get(amount) ?? parse(amount);
  parsed.set(amount, term);
  return term({ run, tic, values });
}

export const evaluate = (amount: Amount, run: Run, tic?: number, values?: Values): number =>
  Number(evaluateValue(amount, run, tic, values));

/** No condition always holds. */
export const holds = (condition: Amount | undefined, run: Run, tic?: number): boolean =>
  condition === undefined || Boolean(evaluateValue(condition, run, tic));
