_fifteen() {
    local current=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} prefix=''
    local command='' word words
    # Bash splits --method=sh into three words, unless COMP_WORDBREAKS has been changed.
    if [[ $current == = ]]; then
        current=''
    elif [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}
    elif [[ $current == --*=* ]]; then
        option=${current%%=*} prefix=${current%%=*}= current=${current#*=}
    fi
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in play | check | scramble | apply | solve | stats | tables | keys) command=$word ;; esac
    done
    case $command in
    play) words='solved loyd worksheet --size --goal --file --seed --daily --arrows --mouse --plain' ;;
    check) words='solved loyd worksheet --size --goal --file --batch --grids --explain' ;;
    scramble) words='--size --goal --seed --count --moves --distance --solvable --blank-home --grids --sheet --pages --key --show-moves --method --style --notation' ;;
    apply) words='solved loyd worksheet --size --goal --file --notation --steps --verify --batch' ;;
    solve) words='solved loyd worksheet --size --goal --file --batch --grids --method --threads --time-limit --notation --style --steps' ;;
    stats) words='--size --goal --csv --all --notation' ;;
    tables) words='build status remove' ;;
    keys) words='' ;;
    *) words='play check scramble apply solve stats tables keys solved loyd worksheet --size --goal --file --seed --daily --arrows --mouse --plain --version' ;;
    esac
    case $option in
    --size) words='2x2 3x3 4x4 5x5 6x6 7x7 8x8 9x9 10x10' ;;
    --arrows) words='blank tile' ;;
    --notation) words='blank tile' ;;
    --method) words='optimal short guided hand' ;;
    --goal) words='standard blank-first spiral snake second' ;;
    --mouse) words='click hover' ;;
    --style) words='letters words numbers' ;;
    --solvable) words='yes no mixed' ;;
    --seed | --count | --moves | --distance | --threads | --time-limit) words='' ;;
    --file)
        compopt -o default
        words=''
        ;;
    *) words="$words --help" ;;
    esac
    COMPREPLY=()
    for word in $words; do
        [[ $word != "$current"* ]] || COMPREPLY+=("$prefix$word")
    done
}

complete -F _fifteen fifteen
