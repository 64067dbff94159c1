// All that the test programs need of it, on systems whose SDK is not here.
int putchar(int c);
