# A user's firmware, made of the files of examples/cortex-m.
cmake_minimum_required(VERSION 3.16)
project(app C)

add_executable(app main.c startup.c)
target_link_options(app PRIVATE -nostartfiles -T ${PROJECT_SOURCE_DIR}/link.ld -Wl,--gc-sections)
include(${ROUTE})
