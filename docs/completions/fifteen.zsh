#compdef fifteen
# The program itself says what can come next.

local -a offers=(${(f)"$(fifteen --complete "${(@Q)words[2,CURRENT]}")"})
compadd -- ${offers:#:files}
if (( ${offers[(I):files]} )); then
    compset -P '--*='
    _files
fi
