# The program itself says what can come next.
_fifteen() {
    local word words=()
    COMPREPLY=()
    # Bash splits --method=sh into three words, and a redirection needs a file.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
        [[ $word == = ]] || words+=("$word")
    done
    [[ ${COMP_WORDS[COMP_CWORD]} != = ]] || words+=('')
    if [[ ${COMP_WORDS[COMP_CWORD - 1]} == *[\<\>] ]]; then
        compopt -o default
        return
    fi
    while read -r word; do
        if [[ $word == :files ]]; then
            compopt -o filenames 2> /dev/null
            while IFS= read -r word; do
                COMPREPLY+=("$word")
            done < <(compgen -f -- "${words[${#words[@]} - 1]}")
        else
            COMPREPLY+=("$word")
        fi
    done < <(fifteen --complete "${words[@]}")
}

complete -F _fifteen fifteen
