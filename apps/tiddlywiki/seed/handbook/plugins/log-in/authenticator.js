/*\
title: $:/plugins/millrace/log-in/authenticator.js
type: application/javascript
module-type: authenticator

Knows people by a signed cookie. It answers /login and /logout itself, since no route is reached before logging in.

\*/
"use strict";

const crypto = require("crypto");
const fs = require("fs");
const path = require("path");
const { URLSearchParams } = require("url");  // modules run without Node's globals
const { readPeople } = require("$:/plugins/millrace/log-in/people.js");

const COOKIE = "millrace";
const COOKIE_RULES = "Path=/; HttpOnly; SameSite=Lax";
const LONGEST_FORM = 4096;

const digest = (text) => crypto.createHash("sha256").update(text).digest();
const isSame = (one, other) => crypto.timingSafeEqual(digest(one), digest(other));

exports.AuthenticatorClass = class CookieAuthenticator {
	constructor(wikiServer) {
		this.server = wikiServer;
	}

	init() {
		if(!this.server.get("people")) return false;
		this.people = readPeople(this.server);
		this.key = fs.readFileSync(path.join(this.server.boot.wikiPath, "state", "cookie-key"));
		Object.assign(this.server.authorizationPrincipals, {
			readers: this.people.map((person) => person.name),
			writers: this.people.filter((person) => person.role === "writer").map((person) => person.name)
		});
		return true;
	}

	// True lets the request go on. Otherwise it has been answered here.
	authenticateRequest(request, response, state) {
		const where = state.urlInfo.pathname;
		const person = this.whoSent(request);
		if(where === "/login" && request.method === "POST") {
			this.logIn(request, state);
		} else if(where === "/login") {
			const form = state.wiki.getTiddlerText("$:/plugins/millrace/log-in/form");
			state.sendResponse(200, {"Content-Type": "text/html; charset=utf-8"}, form);
		} else if(where === "/logout") {
			state.sendResponse(303, {Location: "/login", "Set-Cookie": `${COOKIE}=; Max-Age=0; ${COOKIE_RULES}`}, "");
		} else if(person) {
			state.authenticatedUsername = person.name;
			return true;
		} else if((request.headers.accept || "").includes("text/html")) {
			state.sendResponse(303, {Location: "/login"}, "");
		} else {
			state.sendResponse(401, {"Content-Type": "text/plain"}, "Log in first.");
		}
		return false;
	}

	// It covers the password, so a new password logs the person out everywhere.
	cookieFor(person) {
		return `${COOKIE}=` + crypto.createHmac("sha256", this.key).update(`${person.email}\n${person.password}`).digest("hex");
	}

	whoSent(request) {
		const sent = (request.headers.cookie || "").split(/;\s*/).find((each) => each.startsWith(`${COOKIE}=`));
		return sent && this.people.find((person) => isSame(sent, this.cookieFor(person)));
	}

	logIn(request, state) {
		let body = "";
		request.on("data", (part) => { body = (body + part).slice(0, LONGEST_FORM); });
		request.on("end", () => {
			const form = new URLSearchParams(body);
			const email = (form.get("email") || "").trim().toLowerCase();
			const person = this.people.find((each) => each.email === email && isSame(each.password, form.get("password") || ""));
			const cookie = person ? {"Set-Cookie": `${this.cookieFor(person)}; ${COOKIE_RULES}`} : {};
			state.sendResponse(200, {"Content-Type": "application/json", ...cookie}, JSON.stringify({ok: Boolean(person)}));
		});
	}
};
