/*\
title: $:/plugins/millrace/log-in/people.js
type: application/javascript
module-type: library

The staff list, from the file that --listen is given as `people`.

\*/
"use strict";

// Gives [{name, email, team, role, password}]. The name is also the person's TiddlyWiki user name.
exports.readPeople = function(server) {
	const file = require("path").resolve(server.boot.wikiPath, server.get("people"));
	return $tw.utils.parseCsvStringWithHeader(require("fs").readFileSync(file, "utf8").trim());
};
