// Starts a Windows program that has no C runtime's start-up code.
int main(void);
void exit(int status);

void start(void) {
    exit(main());
}
