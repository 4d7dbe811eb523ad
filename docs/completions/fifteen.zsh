#compdef fifteen

local -a commands=(play check scramble apply solve stats tables keys) layouts=(solved loyd worksheet) names operands specs
local -A spec=(
    size '--size=[width and height]:size:(2x2 3x3 4x4 5x5 6x6 7x7 8x8 9x9 10x10)'
    goal '--goal=[the goal]:goal:(standard blank-first spiral snake second)'
    file '--file=[read this file]:file:_files'
    seed '--seed=[the same seed gives the same board]:seed:'
    daily '--daily[the board of the day]'
    arrows '--arrows=[what the arrows move]:arrows:(blank tile)'
    mouse '--mouse=[how the mouse slides tiles]:mouse:(click hover)'
    plain '--plain[play in lines of words]'
    batch '--batch[many at once]'
    grids '--grids[several boards as grids]'
    explain '--explain[show the working]'
    count '--count=[how many boards]:count:'
    moves '--moves=[an easy scramble]:moves:'
    distance '--distance=[the exact length of the shortest solution]:distance:'
    solvable '--solvable=[which boards to make]:solvable:(yes no mixed)'
    blank-home '--blank-home[with the blank home]'
    sheet '--sheet[a worksheet to hand out]'
    pages '--pages=[a page for each pupil]:pages:'
    key '--key=[write the answers to this file]:file:_files'
    show-moves '--show-moves[add the moves]'
    method '--method=[how to solve]:method:(optimal short guided hand)'
    style '--style=[how to write moves]:style:(letters words numbers)'
    notation '--notation=[what U D L R move]:notation:(blank tile)'
    steps '--steps[the board after each move]'
    verify '--verify[mark an answer]'
    threads '--threads=[how many cores]:threads:'
    time-limit '--time-limit=[when to stop]:time-limit:'
    csv '--csv[every solve, for a spreadsheet]'
    all '--all[unfinished attempts too]'
)

# Options may come before the command, so it is looked for among all the earlier words.
local -a earlier=(${words[2,CURRENT-1]})
local command=${${earlier:*commands}[1]} name
case $command in
play) names=(size goal file seed daily arrows mouse plain) operands=($layouts) ;;
check) names=(size goal file batch grids explain) operands=($layouts) ;;
scramble) names=(size goal seed count moves distance solvable blank-home grids sheet pages key show-moves method style notation) ;;
apply) names=(size goal file notation steps verify batch) operands=($layouts) ;;
solve) names=(size goal file batch grids method threads time-limit notation style steps) operands=($layouts) ;;
stats) names=(size goal csv all notation) ;;
tables) names=() operands=(build status remove) ;;
keys) names=() ;;
*) names=(${(k)spec}) operands=($commands $layouts) specs=('--version[show the version]') ;;
esac
for name in $names; do
    specs+=($spec[$name])
done

_arguments $specs '--help[show help]' "*:argument:($operands)"
