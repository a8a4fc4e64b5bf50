#!/usr/bin/env bash
# Builds the release archives for Linux, macOS and Windows, and their checksums.
#
# Usage: scripts/release.sh [VERSION [FOLDER]]
# VERSION is by default what git describes, and FOLDER is dist.
# Set TARGETS to build fewer, as in TARGETS="linux/arm64 windows/amd64".
set -euo pipefail

fail() {
	echo "release.sh: $1" >&2
	exit 1
}

root=$(cd "$(dirname "$0")/.." && pwd)
version=${1:-$(git -C "$root" describe --tags --always --dirty 2>/dev/null || echo dev)}
out=${2:-$root/dist}
targets=${TARGETS:-linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64}

case $version in
-h | --help) sed -n '2,6s/^# \{0,1\}//p' "$0" && exit 0 ;;
-* | *[!A-Za-z0-9.+_-]*) fail "a version is letters, digits and . + _ -, like v1.2.0, not '$version'" ;;
esac
case $targets in
*windows*) command -v zip >/dev/null || fail "zip is not installed, and the Windows archives need it" ;;
esac

mkdir -p "$out"
out=$(cd "$out" && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

export CGO_ENABLED=0
archives=()
for target in $targets; do
	os=${target%/*} arch=${target#*/}
	name=dchess-$version-$os-$arch
	mkdir -p "$stage/$name/scripts"
	# With a folder for -o, Go adds .exe where it belongs.
	GOOS=$os GOARCH=$arch go -C "$root" build -trimpath -pgo cmd/dchess-uci/default.pgo \
		-ldflags "-s -w -X main.version=$version" -o "$stage/$name/" ./cmd/dchess ./cmd/dchess-uci
	go -C "$root" run ./internal/licences "GOOS=$os" "GOARCH=$arch" >"$stage/$name/THIRD-PARTY-LICENCES.txt"
	cp -R "$root"/{README.md,CHANGELOG.md,LICENSE,openapi.yaml,docs} "$stage/$name"
	cp "$root"/scripts/play.{sh,ps1} "$stage/$name/scripts"

	if [ "$os" = windows ]; then
		archive=$name.zip
		(cd "$stage" && zip -q -r "$archive" "$name")
	else
		archive=$name.tar.gz
		COPYFILE_DISABLE=1 tar -C "$stage" -czf "$stage/$archive" "$name"
	fi
	mv "$stage/$archive" "$out"
	archives+=("$archive")
	echo "$out/$archive"
done

cd "$out"
if command -v sha256sum >/dev/null; then
	sha256sum "${archives[@]}"
else
	shasum -a 256 "${archives[@]}"
fi >"dchess-$version-checksums.txt"
echo "$out/dchess-$version-checksums.txt"
