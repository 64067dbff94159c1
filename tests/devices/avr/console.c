// Runs a sketch in simavr with its UART on standard input and output. Usage: console CHIP ELF
//
// After each prompt, "? ", it types a line. At the end of the input it prints how much RAM neither
// the variables nor the stack ever touched.
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <stdio.h>

#define PATIENCE 160000000  // ten seconds

static int prompted;

static void on_output(avr_irq_t *irq, uint32_t c, void *unused) {
    static uint32_t last;
    (void)irq, (void)unused;
    if (c != '\r') putchar((int)c);
    prompted = last == '?' && c == ' ';
    last = c;
}

static void ignore(avr_t *avr, const int level, const char *format, va_list arguments) {
    (void)avr, (void)level, (void)format, (void)arguments;
}

int main(int argc, char **argv) {
    static elf_firmware_t firmware;
    avr_global_logger_set(ignore);
    avr_t *avr = argc == 3 ? avr_make_mcu_by_name(argv[1]) : NULL;
    if (!avr || elf_read_firmware(argv[2], &firmware) != 0) return 2;
    firmware.frequency = 16000000;
    avr_init(avr);
    avr_load_firmware(avr, &firmware);
    uint32_t flags = 0;  // no echo, and no sleeping in real time
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
    avr_irq_t *uart = avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), 0);
    avr_irq_register_notify(uart + UART_IRQ_OUTPUT, on_output, NULL);

    int lowest = avr->ramend, settled = 0;
    for (;;) {
        const avr_cycle_count_t deadline = avr->cycle + PATIENCE;
        for (prompted = 0; !prompted;) {
            if (avr_run(avr) >= cpu_Done || avr->cycle > deadline) return 1;
            // The pointer is written a byte at a time, so it counts only once it has stood still.
            static int before;
            const int now = avr->data[R_SPL] | avr->data[R_SPH] << 8;
            settled = now == before ? settled + 1 : 0;
            if (settled >= 3 && now < lowest) lowest = now;
            before = now;
        }
        fflush(stdout);
        char line[40];
        if (!fgets(line, sizeof line, stdin)) break;
        for (const char *c = line; *c; c++) avr_raise_irq(uart + UART_IRQ_INPUT, (uint32_t)*c);
    }
    printf("\nfree RAM %d\n", lowest - avr->ioend - (int)(firmware.datasize + firmware.bsssize));
    return 0;
}
