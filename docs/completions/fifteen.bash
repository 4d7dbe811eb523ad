# The program itself says what can come next. Bash 3.2, which macOS has, has no compopt.
_fifteen_files() {
    local file
    compopt -o filenames 2> /dev/null
    while IFS= read -r file; do
        COMPREPLY+=("$file")
    done < <(compgen -f -- "$1")
}

_fifteen() {
    local word words=() typed=${COMP_WORDS[COMP_CWORD]} stem=
    COMPREPLY=()
    if [[ ${COMP_WORDS[COMP_CWORD - 1]} == *[\<\>] ]]; then
        _fifteen_files "$typed"
        return 0
    fi
    # Every bash replaces only what follows the = of --method=sh. Bash 3.2 keeps that as one word,
    # and later ones make three of it.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
        [[ $word == = ]] || words+=("$word")
    done
    if [[ $typed == = ]]; then
        words+=('')
        typed=
    elif [[ $typed == --*=* ]]; then
        stem=${typed%%=*}=
    fi
    while read -r word; do
        if [[ $word == :files ]]; then
            _fifteen_files "${typed#"$stem"}"
        else
            COMPREPLY+=("${word#"$stem"}")
        fi
    done < <(fifteen --complete "${words[@]}")
}

complete -F _fifteen fifteen
