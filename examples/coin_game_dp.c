// The textbook program's main, with coinGameDP supplied by the library.
#include <stdio.h>

#include "coingame.h"

static void print_total(int arr[], int n) {
    printf("%d\n", coinGameDP(arr, n));
}

int main(void) {
    int arr1[] = {8, 15, 3, 7};
    int arr2[] = {2, 2, 2, 2};
    int arr3[] = {20, 30, 2, 2, 2, 10};

    print_total(arr1, sizeof arr1 / sizeof arr1[0]);
    print_total(arr2, sizeof arr2 / sizeof arr2[0]);
    print_total(arr3, sizeof arr3 / sizeof arr3[0]);
    return 0;
}
