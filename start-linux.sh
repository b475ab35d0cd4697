#!/bin/sh
# Double-click, or choose "Run as a Program", to open the hall on Linux.
launch=$(dirname -- "$(readlink -f -- "$0")")/launcher/launch.sh

# A file manager gives it no window in which to ask, or to be closed.
if [ ! -t 0 ] && [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  for terminal in xdg-terminal-exec 'gnome-terminal --' 'ptyxis --' 'konsole -e' 'xfce4-terminal -x' \
    'mate-terminal -x' 'kgx --' 'x-terminal-emulator -e' 'xterm -e'; do
    # shellcheck disable=SC2086 # A program and its option.
    command -v "${terminal%% *}" >/dev/null && exec $terminal sh "$launch" "$@"
  done
fi
exec sh "$launch" "$@"
