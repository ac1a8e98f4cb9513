#!/bin/sh
cd "$(dirname "$0")" || exit
exec node tiddlywiki.js handbook --listen port="${PORT:-8080}" people=../data/people.csv
