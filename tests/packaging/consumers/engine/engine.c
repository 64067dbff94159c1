#include <coingame.h>

uint32_t engine_version(void) {
    return coingame_version();
}
