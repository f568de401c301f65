// The one function that the engine takes from the page. `assets/page/engine.js` gives it.
addToLibrary({
  marelle_write: (...values) => Module.write(...values),
});
