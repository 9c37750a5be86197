# Sourced by the scripts that play a game with real keys. They need X11's xdotool.

# Takes a part of the window's title, and the game's command. The game ends with the script.
start_game() {
  "${@:2}" &
  game=$!
  trap 'kill $game' EXIT
  window=$(timeout 100 xdotool search --sync --onlyvisible --name "$1")
  xdotool windowfocus --sync "$window"
}

# Takes a pattern for the window's title, and commands for xdotool. It repeats them until then.
until_title() {
  for _ in {1..300}; do
    xdotool "${@:2}" sleep 0.1
    [[ $(xdotool getwindowname "$window") != $1 ]] || return 0
  done
  echo "The title never was $1: $(xdotool getwindowname "$window")"
  return 1
}
