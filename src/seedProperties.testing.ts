import fc from "fast-check";

// The same cases on every run, so that a property never fails by chance.
fc.configureGlobal({ seed: 2008 });
