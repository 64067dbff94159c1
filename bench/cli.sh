#!/usr/bin/env bash
# Prints the time and memory that `solve --print` takes on large files. Usage: cli.sh COMMAND
set -euo pipefail
coingame=$1
file=$(mktemp)
trap 'rm "$file"' EXIT

row() { "$coingame" deal --count "$1" --seed 1 --low -2147483648 --high 2147483647; }
column() { "$coingame" deal --count "$1" --seed 1 | tr ' ' '\n'; }

echo "| File | Coins | Size, MB | Seconds | Bytes a coin beyond the file |"
echo "|---|--:|--:|--:|--:|"
for form in row column; do
    for count in 1000000 10000000; do
        "$form" "$count" >"$file"
        # The fastest of five runs, and its peak resident memory, the process's own included.
        for _ in 1 2 3 4 5; do
            env time -f '%e %M' "$coingame" solve --print totals --file "$file" 2>&1 | tail -n 1
        done | sort -n | awk -v form="$form" -v n="$count" -v size="$(wc -c <"$file")" 'NR == 1 {
            printf "| %s | %d | %.0f | %.2f | %.1f |\n", form, n, size / 1e6, $1, ($2 * 1024 - size) / n }'
    done
done
