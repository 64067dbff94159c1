# Turns a tab-separated vector file into rows of C initialisers, a field a column.
# A column of lists becomes a length and an array; the column "why" is left out.
BEGIN { FS = "\t" }

function literal(column, text) {
    if (column == "game") return "COINGAME_" toupper(text)
    if (column == "kind") { gsub(/-/, "_", text); return "COINGAME_DEAL_" toupper(text) }
    if (column == "seed" || column == "after") return text "ULL"
    return text "LL"
}

# A row is its count and then L, R or B for the ends that are open.
function item(column, text) {
    if (column != "rows") return text "LL"
    return "{" text + 0 ", " index("LRB", substr(text, length(text))) "}"
}

function list(column, text,    items, count, i, out) {
    count = split(text, items, " ")
    out = item(column, count == 0 ? 0 : items[1])
    for (i = 2; i <= count; i++) out = out ", " item(column, items[i])
    return count ", {" out "}"
}

NR == 1 { for (i = 1; i <= NF; i++) columns[i] = $i; next }

{
    row = ""
    for (i = 1; i <= NF; i++) {
        if (columns[i] ~ /^(coins|moves|rows)$/) row = row list(columns[i], $i) ", "
        else if (columns[i] != "why") row = row literal(columns[i], $i) ", "
    }
    print "{" row "},"
}
