// Draws the tiles at start-up, and keeps two backgrounds: the table, and what lies on it.
#include "screen.h"

#include <stdint.h>

#include "font.h"

#define DISPCNT (*(volatile uint16_t *)0x04000000)
#define VCOUNT (*(volatile uint16_t *)0x04000006)
#define BGCNT ((volatile uint16_t *)0x04000008)
#define PALETTE ((volatile uint16_t *)0x05000000)
#define TILES ((volatile uint32_t *)0x06000000)
#define TABLE_MAP ((volatile uint16_t *)0x0600F000)

#define RGB(r, g, b) ((r) | (g) << 5 | (b) << 10)

enum colour { CLEAR, INK, SHADOW, SHINE, FACE, RIM, STAMP, FELT, WEAVE, WOOD, GRAIN, NIGHT };
enum { BLANK_TILE, FELT_TILE, WOOD_TILE, NIGHT_TILE };

static const uint16_t colours[] = {
    0,
    0,
    RGB(1, 3, 2),
    RGB(31, 30, 19),
    0,
    RGB(21, 13, 2),
    RGB(11, 5, 0),
    RGB(3, 14, 8),
    RGB(2, 11, 7),
    RGB(15, 8, 3),
    RGB(11, 5, 2),
    RGB(2, 3, 7),
};
static const uint16_t inks[] = {RGB(31, 31, 31), RGB(31, 26, 7), RGB(14, 31, 17), RGB(31, 15, 12)};

static uint16_t map[20][30];

static int table_pixel(int tile, int x, int y) {
    if (tile == FELT_TILE) return (x + 2 * y) % 4 ? FELT : WEAVE;
    if (tile == WOOD_TILE)
        return y == 0 ? RIM : y == 7 ? SHADOW : (x + 3 * y) % 8 < 2 ? GRAIN : WOOD;
    return NIGHT;
}

// Doubles each stroke; in M and W only the outer ones, or they would run together.
static int bold_pixel(int place, int x, int y) {
    const int wide = font_characters[place] == 'M' || font_characters[place] == 'W';
    if (wide) return font_pixel(place, x == 0 ? 0 : x == 6 ? 4 : x - 1, y);
    return font_pixel(place, x - 1, y) || font_pixel(place, x, y);
}

static int letter_pixel(int place, int x, int y) {
    return bold_pixel(place, x, y) ? INK : bold_pixel(place, x - 1, y - 1) ? SHADOW : CLEAR;
}

// A coin of 24 x 24 pixels, lit from the upper left and stamped with its value.
static int coin_pixel(int value, int x, int y) {
    int dx = 2 * x - 23, dy = 2 * y - 23, reach = dx * dx + dy * dy;
    if (reach > 22 * 22)
        return (dx - 2) * (dx - 2) + (dy - 2) * (dy - 2) > 22 * 22 ? CLEAR : SHADOW;
    if (reach > 19 * 19) return dx + dy < 0 ? SHINE : RIM;
    return font_pixel(value, (x + 1) / 2 - 4, (y + 1) / 2 - 3) ? STAMP : FACE;
}

// Makes a tile from the 8 x 8 pixels at (left, top) of a picture.
static void make_tile(int tile, int (*pixel)(int, int, int), int picture, int left, int top) {
    for (int y = 0; y < 8; y++) {
        uint32_t row = 0;
        for (int x = 0; x < 8; x++) row |= (uint32_t)pixel(picture, left + x, top + y) << 4 * x;
        TILES[8 * tile + y] = row;
    }
}

void screen_init(void) {
    for (int ink = WHITE; ink <= RED; ink++) {
        for (int i = 0; i <= NIGHT; i++)
            PALETTE[16 * ink + i] = i == INK || i == FACE ? inks[ink] : colours[i];
    }
    for (int tile = FELT_TILE; tile <= NIGHT_TILE; tile++) make_tile(tile, table_pixel, tile, 0, 0);
    for (int i = 0; font_characters[i]; i++) make_tile(font_characters[i], letter_pixel, i, 0, 0);
    for (int i = 0; i < 9 * 9; i++) {
        make_tile(COIN_TILES + i, coin_pixel, 1 + i / 9, i % 3 * 8, i / 3 % 3 * 8);
    }

    static const char bands[] = "33211111111111112333";  // each row's tile
    for (int i = 0; i < 32 * 20; i++) TABLE_MAP[i] = (uint16_t)(bands[i / 32] - '0');
    BGCNT[0] = 31 << 8;
    BGCNT[1] = 30 << 8 | 1;
    DISPCNT = 3 << 8;
}

void screen_text(int x, int y, enum ink ink, const char *text) {
    while (*text) map[y][x++] = (uint16_t)(*text++ | ink << 12);
}

void screen_number(int x, int y, enum ink ink, int number) {
    char digits[4] = {0}, *first = digits + 3;
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0 && first > digits);
    screen_text(x, y, ink, first);
}

void screen_coin(int x, int y, enum ink ink, int value) {
    uint16_t tile = (uint16_t)((COIN_TILES + 9 * (value - 1)) | ink << 12);
    for (int row = y; row < y + 3; row++) {
        for (int column = x; column < x + 3; column++) map[row][column] = tile++;
    }
}

int screen_lines_left(void) {
    const int line = VCOUNT;
    return line < 160 ? 160 - line : 228 + 160 - line;
}

void screen_show(void) {
    while (VCOUNT >= 160) {
    }
    while (VCOUNT < 160) {
    }
    for (int y = 0; y < 20; y++) {
        for (int x = 0; x < 30; x++) {
            ((volatile uint16_t *)SCREEN_MAP)[32 * y + x] = map[y][x];
            map[y][x] = BLANK_TILE;
        }
    }
}
