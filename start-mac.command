#!/bin/sh
# Double-click to open the hall on macOS.
exec sh "$(dirname -- "$0")/launcher/launch.sh" "$@"
