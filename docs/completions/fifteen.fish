set -l others check scramble apply solve stats
set -l in __fish_seen_subcommand_from

complete -c fifteen -f
complete -c fifteen -n "not $in play $others" -a "play $others"
complete -c fifteen -n "not $in scramble stats" -a 'solved loyd worksheet' -d layout
complete -c fifteen -l help -d 'Show help'
complete -c fifteen -l version -d 'Show the version'
complete -c fifteen -l size -x -a '2x2 3x3 4x4 5x5 6x6 7x7 8x8 9x9 10x10' -d 'Width and height'
complete -c fifteen -n "not $in check apply solve stats" -l seed -x -d 'The same seed gives the same board'
complete -c fifteen -n "not $in $others" -l daily -d 'The board of the day'
complete -c fifteen -n "not $in $others" -l arrows -x -a 'blank tile' -d 'What the arrows move'
complete -c fifteen -n "$in check" -l explain -d 'Show the working'
complete -c fifteen -n "$in check solve" -l goal -x -a 'standard blank-first' -d 'The goal'
complete -c fifteen -n "$in check solve" -l file -r -F -d 'Read this file'
complete -c fifteen -n "$in check solve" -l batch -d 'One layout a line'
complete -c fifteen -n "$in scramble" -l count -x -d 'How many boards'
complete -c fifteen -n "$in scramble" -l moves -x -d 'An easy scramble'
complete -c fifteen -n "$in scramble" -l show-moves -d 'Add the moves'
complete -c fifteen -n "$in scramble apply solve stats" -l notation -x -a 'blank tile' -d 'What U D L R move'
complete -c fifteen -n "$in solve" -l method -x -a 'optimal guided' -d 'How to solve'
complete -c fifteen -n "$in solve" -l threads -x -d 'How many cores'
complete -c fifteen -n "$in solve" -l time-limit -x -d 'When to stop'
complete -c fifteen -n "$in stats" -l csv -d 'Every solve, for a spreadsheet'
complete -c fifteen -n "$in stats" -l all -d 'Unfinished attempts too'
complete -c fifteen -n "not $in $others" -l plain -d 'Lines of words'
complete -c fifteen -n "not $in $others" -l mouse -x -a 'click hover' -d 'How the mouse plays'
