import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const FREEDOOM = '/usr/share/games/doom/freedoom2.wad';
const CANDLE = 'web/exhibits/snapping/jumping-candle.1.scene';

const attempt = (words, input = '') => spawnSync('build/buglab', ['render', '-o', '-', ...words], { input });

function render(words, input?) {
  const { status, stdout, stderr } = attempt(words, input);
  expect([status, String(stderr)]).toEqual([0, '']);
  return stdout.toString('base64');
}

test('a map is drawn from the player, after the script', () => {
  const map = ['--wad', FREEDOOM, '--map', 'MAP01'];
  const start = render(map);
  const png = Buffer.from(start, 'base64');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 640, 480]);
  expect(render([...map, '-'], 'walk 10 0 50\n')).not.toBe(start);
  expect(render([...map, '-', '--tic', '0'], 'walk 10 0 50\n')).toBe(start);
  expect(render([...map, '--plain'])).not.toBe(start);
});

test('the camera finds a bug that walls hide from the player', () => {
  // The candle is in a room of its own, so nothing else that moves can be seen from there.
  const scene = `scene 1
sector hall floor 0 ceiling 128 rect 0 0 256 256
sector lift floor 64 ceiling 128 rect 200 96 256 160
sector cell floor 0 ceiling 128 rect 264 0 512 256
sector ledge floor 64 ceiling 128 rect 330 96 400 160
thing player player 32 128
thing candle candle 320 128
at 2 plane lift floor down 1 0
`;
  const at = (tic) => render(['-', '--plain', '--size', '160x120', '--camera', 'bug', '--tic', String(tic)], scene);
  expect(at(0)).toBe(at(2));
  expect(at(3)).not.toBe(at(2));
  expect(at(30)).toBe(at(3));
});

test.each([
  [[CANDLE, '--size', '640'], /--size: expected WIDTHxHEIGHT/],
  [[CANDLE, '--size', '99999x10'], /--size: .*4096/],
  [[CANDLE, '--camera', '1,2'], /--camera: expected player, bug or X,Y,ANGLE/],
  [[CANDLE, '--tic', '99999'], /there is no tic 99999/],
  [[CANDLE, '--camera', 'bug', '--rules', 'boom'], /no bug happens/],
  [[CANDLE, '--iwad', 'LICENSE'], /LICENSE: /],
  [[CANDLE, CANDLE], /one script, scene or link/],
])('%j is refused with its reason', (words, reason) => {
  const { status, stdout, stderr } = attempt(words);
  expect([status, stdout.length]).toEqual([2, 0]);
  expect(String(stderr)).toMatch(reason);
});
