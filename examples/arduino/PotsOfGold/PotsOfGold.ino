// A game against the computer, over the serial monitor at 9600 baud. Take a coin from either end of
// the row; the higher total wins. Each row can be won, but not by always taking the larger coin.
#include <coingame.h>

const size_t COINS = 8;
const uint32_t SKILL = 75;  // from 0 to 100

coingame_state game;
int32_t coins[COINS];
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

void take(const __FlashStringHelper *who, coingame_move move) {
    check(coingame_state_play(&game, &move));
    Serial.print(who);
    Serial.println(coins[move.index]);
}

void yourTurn(const coingame_view &now) {
    for (uint32_t i = 0; i < now.remaining; i++) {
        Serial.print(coins[now.start + i]);
        Serial.print(' ');
    }
    const char key = ask(F("\r\n(l)eft, (r)ight or (h)int? "), "lrh");
    coingame_move move = {key == 'l' ? now.start : now.start + now.remaining - 1, 1};
    if (key != 'h') return take(F("You take "), move);
    check(coingame_state_best_move(&game, &move));
    Serial.println(move.index == now.start ? F("Take the left coin.") : F("Take the right coin."));
}

void setup() {
    Serial.begin(9600);
    while (!Serial) yield();  // a board with its own USB waits for the monitor
}

void loop() {
    ask(F("(n)ew game? "), "n");
    seed += micros();
    const coingame_rules rules = {COINGAME_ENDS, 1};
    const coingame_deal_spec spec = {1, 9, COINGAME_DEAL_GREEDY_TRAP};
    check(coingame_deal(&rules, &spec, &seed, coins, COINS));
    check(coingame_state_init(&game, &rules, coins, COINS));

    coingame_view now;
    while (check(coingame_state_view(&game, &now)), now.remaining > 0) {
        if (now.player == 0) {
            yourTurn(now);
        } else {
            coingame_move move;
            check(coingame_state_choose(&game, SKILL, &seed, &move));
            take(F("I take "), move);
        }
    }
    const long lead = now.score.first - now.score.second;
    Serial.print(lead > 0 ? F("You win by ") : lead < 0 ? F("I win by ") : F("A draw: "));
    Serial.println(labs(lead));
}
