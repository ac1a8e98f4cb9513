#!/bin/sh
# Throws away the live wiki and loads it again from data/.
set -e
cd "$(dirname "$0")"
rm -rf handbook/tiddlers handbook/state
cp -R data/pages handbook/tiddlers
mkdir handbook/state
od -An -N32 -tx1 /dev/urandom | tr -d ' \n' > handbook/state/cookie-key
