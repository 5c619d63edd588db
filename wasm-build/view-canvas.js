// SDL draws on, and listens to, whatever it knows as #canvas. Each instance of the module gets its own.
Module.preRun = [
  () => {
    specialHTMLTargets['#canvas'] = Module.canvas;
    // Its set-up only adds pointer-lock listeners to the document, which would keep a closed view's memory for ever.
    Browser.initted = true;
  },
];
