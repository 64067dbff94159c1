// Runs a ROM in libmgba, with no display and no BIOS file. Usage: emulator ROM [STEP...]
//
// With no steps it prints the ROM's log, up to an empty line. A step is a key to tap (A, B, START, RIGHT,
// LEFT, R), "wait" for a second, "screen" to print the example game's tile map as text, "frames" to print
// how many have passed since it first drew and how many of them it dropped, or the name of a PNG file to
// save a screenshot in.
#include <fcntl.h>
#include <mgba/flags.h>
#include <mgba-util/vfs.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/gba/core.h>

#include "screen.h"

static struct mCore *core;
static int stopped, frames_run, frames_dropped;

static void on_log(struct mLogger *logger, int category, enum mLogLevel level, const char *format,
                   va_list arguments) {
    char line[300];
    (void)logger, (void)level;
    if (strcmp(mLogCategoryId(category), "gba.debug") != 0) return;
    if (vsnprintf(line, sizeof line, format, arguments) > 0) puts(line);
    else stopped = 1;
}

static void run(unsigned keys, int frames) {
    core->setKeys(core, keys);
    while (frames-- > 0) {
        // A frame starts with the vertical blank, in which the game must draw over this mark.
        const uint16_t mark = 0xFFFF;
        core->busWrite16(core, SCREEN_MAP, mark);
        core->runFrame(core);
        const int drew = core->busRead16(core, SCREEN_MAP) != mark;
        frames_dropped += frames_run > 0 && !drew;
        frames_run += frames_run > 0 || drew;
    }
}

static void print_screen(void) {
    for (uint32_t y = 0; y < 20; y++) {
        for (uint32_t x = 0; x < 30; x++) {
            int cell = (int)core->busRead16(core, SCREEN_MAP + 2 * (32 * y + x)), tile = cell & 0x3FF;
            int coin = tile - COIN_TILES;
            if (coin < 0) putchar(tile < ' ' ? ' ' : tile);
            else if (coin % 9 == 4) putchar('1' + coin / 9);
            else putchar(coin % 9 == 3 && cell >> 12 == GREEN ? '>' : ' ');  // the cursor
        }
        putchar('\n');
    }
}

static int step(const char *name) {
    static const char *const keys[] = {"A", "B", "", "START", "RIGHT", "LEFT", "", "", "R"};
    for (unsigned bit = 0; bit < 9; bit++) {
        if (strcmp(name, keys[bit]) == 0) {
            run(1u << bit, 3);
            run(0, 3);
            return 1;
        }
    }
    if (strcmp(name, "wait") == 0) run(0, 60);
    else if (strcmp(name, "screen") == 0) print_screen();
    else if (strcmp(name, "frames") == 0) printf("%d frames, %d dropped\n", frames_run, frames_dropped);
    else if (!strstr(name, ".png")) return 0;
    else {
        struct VFile *file = VFileOpen(name, O_CREAT | O_TRUNC | O_WRONLY);
        return file && mCoreTakeScreenshotVF(core, file) && file->close(file);
    }
    return 1;
}

int main(int argc, char **argv) {
    static color_t pixels[240 * 160];
    static struct mLogger logger = {.log = on_log};
    mLogSetDefaultLogger(&logger);
    core = GBACoreCreate();
    if (argc < 2 || !core->init(core) || !mCoreLoadFile(core, argv[1])) {
        fputs("emulator: cannot load the ROM\n", stderr);
        return 1;
    }
    mCoreInitConfig(core, NULL);
    core->setVideoBuffer(core, pixels, 240);
    core->reset(core);

    while (argc == 2 && !stopped) run(0, 1);
    for (int i = 2; i < argc; i++) {
        if (step(argv[i])) continue;
        fprintf(stderr, "emulator: cannot do %s\n", argv[i]);
        return 1;
    }
    return 0;
}
