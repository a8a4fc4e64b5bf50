#!/usr/bin/env bash
# Makes the zip to deploy to a Linux function app.
#
# Usage: deploy/azure/package.sh [ZIP]     (by default dist/dchess-azure.zip)
# Set DCHESS_BINARY to package a linux/amd64 binary instead of building one.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
package=${1:-$root/dist/dchess-azure.zip}
case $package in
-*) sed -n '2,5s/^# \{0,1\}//p' "$0" && exit 0 ;;
esac
command -v zip >/dev/null || { echo "package.sh: zip is not installed" >&2 && exit 1; }

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
cp -R "$here/host.json" "$here/all" "$root/LICENSE" "$stage"
go -C "$root" run ./internal/licences GOOS=linux GOARCH=amd64 >"$stage/THIRD-PARTY-LICENCES.txt"
if [ -n "${DCHESS_BINARY:-}" ]; then
	cp "$DCHESS_BINARY" "$stage/dchess"
else
	CGO_ENABLED=0 GOOS=linux GOARCH=amd64 go -C "$root" build -trimpath -ldflags '-s -w' -o "$stage/dchess" ./cmd/dchess
fi
chmod 755 "$stage/dchess"

(cd "$stage" && zip -q -1 -r package.zip host.json all dchess LICENSE THIRD-PARTY-LICENCES.txt)
mkdir -p "$(dirname "$package")"
mv "$stage/package.zip" "$package"
echo "$package"
