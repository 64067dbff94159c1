// The screen: 30 x 20 tiles of text and coins, over a table.
#ifndef SCREEN_H
#define SCREEN_H

// Where the visible tile map lies. A character's tile is its ASCII code, and the coin worth v is
// the 3 x 3 tiles from COIN_TILES + 9 * (v - 1).
#define SCREEN_MAP 0x0600F800
#define COIN_TILES 128

enum ink { WHITE, GOLD, GREEN, RED };

void screen_init(void);

// These draw out of sight, on what starts each frame as a blank.
void screen_text(int x, int y, enum ink ink, const char *text);
void screen_number(int x, int y, enum ink ink, int number);
void screen_coin(int x, int y, enum ink ink, int value);

// How many of the screen's 228 lines will pass before the next vertical blank.
int screen_lines_left(void);

// Waits for the next vertical blank, and shows what was drawn.
void screen_show(void);

#endif
