/*\
title: $:/plugins/millrace/site/saver-probe.js
type: application/javascript
module-type: route

On every load, the WebDAV saver asks whether it can save here. An empty answer says no, without a 404 in the console.

\*/
"use strict";

Object.assign(exports, {
	methods: ["HEAD", "OPTIONS"],
	path: /^\/$/,
	handler: (request, response, state) => state.sendResponse(204, {}, "")
});
