// Loaded into the Action's process: each wait that it sits out is printed in place of being spent.
import timers from 'node:timers/promises';

timers.setTimeout = (milliseconds) => ({
  then(resume) {
    console.log(`Waited ${milliseconds / 1000} s`);
    resume();
  },
});
