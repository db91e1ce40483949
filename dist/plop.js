module.exports = require('./work.js').plopfile;
