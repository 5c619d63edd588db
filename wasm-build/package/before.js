// Runs inside the Node command, before its main function.
Module.preRun = [() => Object.assign(ENV, { TERM: 'xterm' }, process.env)];
