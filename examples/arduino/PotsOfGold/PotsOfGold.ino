// A game against the computer, over the serial monitor at 9600 baud. Take a coin from either end of
// the row; the higher total wins. Each row can be won, but not by always taking the larger coin.
#include <coingame.h>

const size_t COINS = 8;
const uint32_t SKILL = 75;  // from 0 to 100

int32_t coins[COINS];
const int32_t *row;  // the coins that are left
size_t count;
uint64_t seed;

// Only a bug can make a call here fail. Its number is in coingame.h; the messages would take RAM.
void check(coingame_status status) {
    if (status == COINGAME_OK) return;
    Serial.print(F("Error "));
    Serial.println(status);
    while (true) yield();
}

// Waits for one of the keys, in either case.
char ask(const __FlashStringHelper *question, const char *keys) {
    Serial.print(question);
    while (true) {
        const int key = Serial.available() ? tolower(Serial.read()) : 0;
        if (key != 0 && strchr(keys, key)) {
            Serial.println(char(key));
            return key;
        }
    }
}

// Takes the coin at one end of the row, and returns it.
int32_t take(const __FlashStringHelper *who, size_t index) {
    const int32_t coin = row[index];
    if (index == 0) row++;
    count--;
    Serial.print(who);
    Serial.println(coin);
    return coin;
}

int32_t yourTurn() {
    while (true) {
        for (size_t i = 0; i < count; i++) {
            Serial.print(row[i]);
            Serial.print(' ');
        }
        const char key = ask(F("\r\n(l)eft, (r)ight or (h)int? "), "lrh");
        if (key != 'h') return take(F("You take "), key == 'l' ? 0 : count - 1);
        coingame_move hint;
        check(coingame_ends_best_move(row, count, &hint));
        Serial.println(hint.index == 0 ? F("Take the left coin.") : F("Take the right coin."));
    }
}

int32_t myTurn() {
    coingame_move move;
    check(coingame_ends_choose(row, count, SKILL, &seed, &move));
    return take(F("I take "), move.index);
}

void setup() {
    Serial.begin(9600);
    while (!Serial) yield();  // a board with its own USB waits for the monitor
}

void loop() {
    ask(F("(n)ew game? "), "n");
    seed += micros();
    const coingame_deal_spec spec = {1, 9, COINGAME_DEAL_GREEDY_TRAP};
    check(coingame_ends_deal(&spec, &seed, coins, COINS));
    row = coins;
    count = COINS;

    long lead = 0;
    for (bool yours = true; count > 0; yours = !yours) lead += yours ? yourTurn() : -myTurn();
    Serial.print(lead > 0 ? F("You win by ") : lead < 0 ? F("I win by ") : F("A draw: "));
    Serial.println(labs(lead));
}
