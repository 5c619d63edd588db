// SDL draws on, and listens to, whatever it knows as #canvas. Each instance of the module gets its own.
Module.preRun = [
  () => {
    specialHTMLTargets['#canvas'] = Module.canvas;
  },
];
