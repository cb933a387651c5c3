/** The build defines this at the top of main.js. */
declare var OPENINGS: View[];
