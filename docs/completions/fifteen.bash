_fifteen() {
    local current=${COMP_WORDS[COMP_CWORD]} command='' word words
    local layouts='solved loyd worksheet'
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in play | check | scramble | apply | solve | stats) command=$word ;; esac
    done
    case $command in
    check) words="$layouts --size --explain --goal --file --batch" ;;
    scramble) words='--size --seed --count --moves --show-moves --notation' ;;
    apply) words="$layouts --size --notation" ;;
    solve) words="$layouts --size --method --goal --threads --time-limit --notation --file --batch" ;;
    stats) words='--size --all --csv --notation' ;;
    play) words="$layouts --size --seed --daily --arrows --mouse --plain" ;;
    *) words="play check scramble apply solve stats $layouts --size --seed --daily --arrows --version" ;;
    esac
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --size) words='2x2 3x3 4x4 5x5 6x6 7x7 8x8 9x9 10x10' ;;
    --arrows | --notation) words='blank tile' ;;
    --method) words='optimal guided' ;;
    --goal) words='standard blank-first' ;;
    --seed | --count | --moves | --threads | --time-limit) words='' ;;
    --file)
        compopt -o default
        words=''
        ;;
    *) words="$words --help" ;;
    esac
    COMPREPLY=()
    for word in $words; do
        [[ $word != "$current"* ]] || COMPREPLY+=("$word")
    done
}

complete -F _fifteen fifteen
