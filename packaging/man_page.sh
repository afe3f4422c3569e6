#!/bin/sh
# usage: man_page.sh HIPSWEEP OUTPUT
# Writes the man page from the program's own help, so that the two cannot differ.
set -eu
program=$1
version=$("$program" --version | sed -n 1p)
usage=$("$program" --help)

escape() { sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/^[.']/\\\\\&&/"; }

describe() {
    help=$("$program" "$1" --help)
    printf '%s\n' "$help" | escape | awk '
        NR == 1 { sub(/^usage: /, ""); print ".SS " $0; next }
        /^Options:/ { part = "options"; next }
        /^Example:/ { part = "example"; print ".PP\nExample:\n.RS\n.EX"; next }
        /^$/ { is_new_paragraph = 1; next }
        part == "options" && /^  \\-/ {
            split(substr($0, 3), halves, /  +/)
            print ".TP\n\\fB" halves[1] "\\fR"
            $0 = substr($0, 3 + length(halves[1]))
        }
        part == "" && /^[^ ]+  / {
            print ".TP\n\\fB" $1 "\\fR"
            sub(/^[^ ]+/, "")
            is_new_paragraph = 0
            is_in_list = 1
        }
        part == "" && !/^ / && (is_new_paragraph || is_in_list) && NR > 3 {
            print ".PP"
            is_in_list = 0
        }
        { is_new_paragraph = 0; sub(/^ +/, ""); if ($0 != "") print "\\&" $0 }
        END { print ".EE\n.RE" }'
}

{
    cat <<END
.TH HIPSWEEP 1 "" "$version" "User Commands"
.nh
.ad l
.SH NAME
hipsweep \\- find the fastest correct GPU kernel for each problem of a sweep
.SH SYNOPSIS
.B hipsweep
.I COMMAND
.RI [ ARGUMENT ...]
.SH DESCRIPTION
$(printf '%s\n' "$usage" | sed -n 3p | escape)
Data goes to standard output; progress and messages go to standard error.
.SH COMMANDS
END
    for command in $(printf '%s\n' "$usage" | sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\).*/\1/p'); do
        describe "$command"
    done
    cat <<'END'
.SH EXIT STATUS
.TP
.B 0
Success; for run, every case has a winner.
.TP
.B 1
Some case has no winner, or a failure.
.TP
.B 2
Bad usage or input.
.TP
.B 75
Stopped early; \-\-resume goes on.
.SH ENVIRONMENT
.TP
.B HIPSWEEP_CACHE_DIR
The folder of the compile cache.
.SH FILES
Below the prefix of the installation, share/doc/hipsweep holds the manual, and share/hipsweep the
sweeps, Slurm scripts, kernels and examples.
.SH SEE ALSO
.BR mpirun (1),
.BR srun (1)
END
} >"$2.tmp"
mv "$2.tmp" "$2"
