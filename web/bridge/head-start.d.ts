/** The worker that guard.js started, and its events from before engine.js took it over. */
declare var HEAD_START: { worker: Worker; missed: Event[] } | undefined;
