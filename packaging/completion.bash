# Bash completion for hipsweep. Commands, options and their values come from the program's help.
_hipsweep() {
    local program=${1/#\~/$HOME} word=$2 previous=$3 command=${COMP_WORDS[1]} words=
    if [ "$previous" = = ]; then # Bash splits --format=csv in three
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    if [ "$COMP_CWORD" -eq 1 ]; then
        words="--help --version $("$program" --help 2>/dev/null |
            sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\).*/\1/p')"
    elif [[ $word == -* ]]; then
        words=$("$program" "$command" --help 2>/dev/null |
            sed -En 's/^  (-[a-z], )?(--[a-z_-]+).*/\2/p')
    elif [ "$previous" = --kernel ]; then
        words=$("$program" ops --format csv 2>/dev/null | awk -F, '$2 == "kernel" { print $3 }')
    elif [ "$previous" = --arch ]; then
        words=$("$program" plan --help 2>/dev/null | grep -e --arch | grep -Eo '(gfx|sm_)[0-9a-z]+' | sort -u)
    elif [[ $previous == --* ]]; then
        words=$("$program" "$command" --help 2>/dev/null |
            sed -En "s/^  (-[a-z], )?${previous//[^a-z_-]/} (([a-z0-9_-]+\|)+[a-z0-9_-]+).*/\2/p")
    elif [ "$command" = ops ]; then
        words=$("$program" ops --format csv 2>/dev/null | awk -F, '$2 == "op" { print $3 }')
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words//|/ }" -- "$word")
}

# With no match, Bash completes a file name.
complete -o default -F _hipsweep hipsweep
