/** What the rules menu says after the name of each port and switch. */
const ruleNotes: Record<string, string> = {
  vanilla: 'the original Doom, with all its bugs',
  boom: 'a 1998 port that fixes many of them',
  mbf: 'Boom with further fixes',
  mbf21: 'MBF, brought up to date in 2021',
  'halve-both-ways': 'south and west too, as in MBF',
  'zdoom-steps': 'no step is longer than the shot',
  'console-steps': 'its own speeds, in steps of up to 16',
  'doom64-steps': 'its own speeds, in steps of up to 16',
  'skip-leading-zero': 'shots test only nearby walls, as in Boom',
  'wide-intercepts': 'distances never wrap round, as in MBF21',
  'touch-lists': 'lifts leave the rest alone, as in Boom',
  'unblockable-descent': 'even past a stuck monster, as in Boom',
  'non-solid-passes': 'and so do items, as in Boom',
  torque: 'if their centres overhang, as in MBF',
  'directed-snaps': 'a door can finish opening (in no port)',
  'full-height-scan': 'every ledge is found (in no port)',
  'boom-details': 'all the small ones together',
  'mbf-details': 'all the small ones together',
  'mbf21-details': 'all the small ones together',
  'ledge-block': 'no sliding off a tall drop, as in MBF21',
};

export default ruleNotes;
