// Each status has a message of its own, and any other number has one too.
#include "check.h"

#define LAST_STATUS COINGAME_ERROR_BAD_SEARCH

static uint32_t message_sum(coingame_status status) {
    const char *message = coingame_status_message(status);
    size_t len = 0;
    while (message[len] != '\0') len++;
    CHECK(len > 0);
    return checksum(message, len);
}

void suite_messages(void) {
    const coingame_status unknown = LAST_STATUS - 1;
    for (coingame_status a = COINGAME_OK; a > unknown; a--) {
        for (coingame_status b = a - 1; b >= unknown; b--) CHECK(message_sum(a) != message_sum(b));
        record(message_sum(a));
    }
    CHECK(message_sum(1) == message_sum(unknown));
    CHECK(message_sum(INT32_MIN) == message_sum(unknown));
    CHECK(message_sum(INT32_MAX) == message_sum(unknown));
}
