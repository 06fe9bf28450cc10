import fc from 'fast-check';

// Property tests are seeded, so a failure comes back on every run.
fc.configureGlobal({ seed: 20200711, numRuns: 50 });
