#compdef fifteen

local -a options
local layout='*:layout:(solved loyd worksheet)'
local size='--size[width and height]:size:(2x2 3x3 4x4 5x5 6x6 7x7 8x8 9x9 10x10)'
local seed='--seed[the same seed gives the same board]:seed:'
local notation='--notation[what U D L R move]:notation:(blank tile)'
local -a playing=($seed '--plain[lines of words]' '--mouse[how the mouse plays]:mouse:(click hover)' '--daily[the board of the day]' '--arrows[what the arrows move]:arrows:(blank tile)')
local -a reading=($layout '--goal[the goal]:goal:(standard blank-first)'
    '--file[read this file]:file:_files' '--batch[one layout a line]')

case $words[2] in
check) options=($reading '--explain[show the working]') ;;
scramble)
    options=($seed $notation '--count[how many boards]:count:' '--moves[an easy scramble]:moves:'
        '--show-moves[add the moves]') ;;
apply) options=($layout $notation) ;;
solve)
    options=($reading $notation '--method[how to solve]:method:(optimal guided)'
        '--threads[how many cores]:threads:' '--time-limit[when to stop]:seconds:') ;;
stats) options=($notation '--all[unfinished attempts too]' '--csv[every solve, for a spreadsheet]') ;;
*) options=($layout $playing '--version[show the version]') ;;
esac

_arguments '1:command:(play check scramble apply solve stats)' $size '--help[show help]' $options
