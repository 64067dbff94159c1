# Clang compiles, and GCC's driver links with GNU ld, as in Zephyr and NuttX.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET thumbv6m-none-eabi)
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m0 -Os -ffreestanding -fshort-enums")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_LINK_EXECUTABLE
    "arm-none-eabi-gcc -mcpu=cortex-m0 -Wl,--fatal-warnings <LINK_FLAGS> <OBJECTS> <LINK_LIBRARIES> -o <TARGET>")
