#!/bin/sh
# A benchmark with two solutions. Each run adds a line to the file "calls".
echo "$*" >>calls
only=
[ "$1" = --only ] && only=$2
[ "$only" = 17 ] || printf 'Gemm<256, 128, P=1> took 20 us\nPASS\n'
[ -n "$only" ] && [ "$only" != 17 ] || printf '17 took 30 us\nPASS\n'
