# The program itself says what can come next.
function __fifteen_complete
    set -l earlier (commandline -opc)
    set -l typed (commandline -ct)
    set -e earlier[1]
    for word in (fifteen --complete $earlier "$typed")
        if test $word = :files
            __fish_complete_path "$typed"
        else
            printf '%s\n' $word
        end
    end
end

complete -c fifteen -f -a '(__fifteen_complete)'
