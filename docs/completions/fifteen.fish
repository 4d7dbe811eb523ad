# The program itself says what can come next. Where that is a file, fish finds it.
function __fifteen_offers
    set -l earlier (commandline -opc)
    set -l typed (commandline -ct)
    set -e earlier[1]
    fifteen --complete $earlier "$typed"
end

complete -c fifteen -f -a '(__fifteen_offers | string match -v :files)'
complete -c fifteen -F -n 'contains -- :files (__fifteen_offers)'
